#include "widgets/paint/ink_sprites.h"

#include "widgets/common/controls/controls.h"
#include "widgets/paint/session/paint_session.h"
#include "widgets/themes/theme_commands.h"

#include <QCoreApplication>

namespace mattock {

namespace {

/// Nothing for an ink that no theme draws.
std::optional<ThemePart> themePartOfInk(const PaintSession& session)
{
    if (const auto* tile = std::get_if<TileId>(&session.ink()); tile != nullptr && *tile != TileId::Void) {
        return ThemePart{ThemePart::Kind::Tile, session.document().content().tiles[*tile].name};
    }
    const auto* entity = std::get_if<Entity>(&session.ink());
    if (entity == nullptr) {
        return std::nullopt;
    }
    const ThemePart part{ThemePart::Kind::Entity, entity->kind->name + '/' + entity->type};
    return findPart(partsOf(session.art()->theme(), session.document().project()), part) ? std::optional{part}
                                                                                         : std::nullopt;
}

} // namespace

QAction* makeInkSpritesAction(PaintSession& session, QWidget& owner)
{
    const QString text = QCoreApplication::translate("mattock::PalettePanel", "Change the ink's sprites…");
    QAction* action = makeAction(&owner, {"ink_sprites", text, "theme"}, [&session, &owner] {
        if (const std::optional<ThemePart> part = themePartOfInk(session)) {
            Document& document = session.document();
            const std::string theme = session.piece() ? session.piece()->theme : std::string{};
            editTheme(document, document.snapshot()->artOf(theme)->theme().name, *owner.window(), *part);
        }
    });
    QObject::connect(&session, &PaintSession::inkChanged, action,
                     [&session, action] { action->setEnabled(themePartOfInk(session).has_value()); });
    return action;
}

} // namespace mattock
