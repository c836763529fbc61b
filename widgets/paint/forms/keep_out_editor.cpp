#include "widgets/paint/forms/keep_out_editor.h"

#include "model/game/content/game_presence.h"

#include <QWidget>

namespace mattock {
namespace {

constexpr std::array allKeptOut{Scattered::Decor, Scattered::Lights, Scattered::Monsters, Scattered::Treasure,
                                Scattered::Kinds};

std::string keptOutName(Scattered what)
{
    const QStringList names{PaintSession::tr("decor"), PaintSession::tr("lights"),
                            PaintSession::tr("monsters"), PaintSession::tr("treasure"),
                            PaintSession::tr("own kinds")};
    return names.at(static_cast<int>(what)).toStdString();
}

std::vector<Scattered> keptOutWhere(const std::function<bool(Scattered)>& test)
{
    std::vector<Scattered> found;
    std::ranges::copy_if(allKeptOut, std::back_inserter(found), test);
    return found;
}

} // namespace

FieldEditor makeKeepOutEditor(const PaintSession& session, const QString& id,
                              const std::function<std::vector<Scattered>()>& get,
                              const std::function<void(const std::vector<Scattered>&)>& set, QObject& owner)
{
    const auto isOffered = [&session, get](Scattered what) {
        const bool isOfTheGame = what == Scattered::Monsters || what == Scattered::Treasure;
        return !isOfTheGame || usesBuiltInGame(session.document().content()) || contains(get(), what);
    };
    const FieldBinding binding{
        .id = id,
        .spoken = PaintSession::tr("Keep out"),
        .get = [get] { return FieldValue{listOf(transformed(get(), keptOutName))}; },
        .set =
            [set](const FieldValue& names) {
                set(keptOutWhere(
                    [&names](Scattered what) { return contains(textsOf(names), keptOutName(what)); }));
            },
        .choices = [isOffered] { return transformed(keptOutWhere(isOffered), keptOutName); }};
    FieldEditor editor = makeFieldEditor({.type = FieldType::Choice, .isList = true}, binding, owner);
    editor.widget->setToolTip(
        PaintSession::tr("What generators must not scatter here. What you paint stays."));
    return editor;
}

} // namespace mattock
