#include "widgets/paint/tools/stored_brushes.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"
#include "widgets/paint/marks/ink_art.h"
#include "widgets/paint/session/patch_effect.h"

namespace mattock {

StoredBrushes::StoredBrushes(PaintSession& session, const ToolOptions& options, QMenu& menu)
    : m_session{session}, m_options{options}
{
    QMenu* storing = menu.addMenu(tr("Store the brush"));
    QMenu* recalling = menu.addMenu(tr("Recall a brush"));
    for (int number = 1; number <= 9; ++number) {
        const auto digit = static_cast<Qt::Key>(Qt::Key_0 + number);
        storing->addAction(makeAction(this,
                                      {QStringLiteral("store_brush_%1").arg(number),
                                       tr("Store as brush %1").arg(number),
                                       {},
                                       {Qt::CTRL | digit}},
                                      [this, number] { store(number); }));
        m_places[number].recall =
            makeAction(this, {QStringLiteral("recall_brush_%1").arg(number), {}, {}, {digit}},
                       [this, number] { recall(number); });
        recalling->addAction(m_places[number].recall);
    }
    connect(&session.document(), &Document::replaced, this, &StoredBrushes::forgetAll);
    connect(&session.document(), &Document::changed, this, &StoredBrushes::follow);
    forgetAll();
}

void StoredBrushes::label(int number)
{
    const TileSet& tiles = m_session.document().content().tiles;
    const Place& place = m_places[number];
    if (const std::optional<Ink>& ink = place.ink; ink) {
        place.recall->setText(tr("Brush %1: %2").arg(number).arg(withoutMnemonic(nameOf(*ink, tiles))));
        place.recall->setIcon(pixelIcon(imageOf(*ink, *m_session.art(), tiles)));
    } else {
        place.recall->setText(tr("Brush %1: empty").arg(number));
        place.recall->setIcon({});
    }
}

void StoredBrushes::follow(const Patch& patch)
{
    if (std::ranges::none_of(patch, changesLook)) {
        return;
    }
    for (auto& [number, place] : m_places) {
        if (std::optional<Ink>& ink = place.ink; ink && !keepUpWith(*ink, patch)) {
            ink.reset();
        }
        label(number);
    }
}

void StoredBrushes::store(int number)
{
    Place& place = m_places[number];
    place.ink = m_session.ink();
    place.home = m_session.inkHome();
    place.size = m_options.brushSize;
    label(number);
    const QString name = nameOf(m_session.ink(), m_session.document().content().tiles);
    Q_EMIT m_session.message(
        tr("Stored as brush %1: %2. Press %1 to recall it.").arg(QString::number(number), name));
}

void StoredBrushes::recall(int number)
{
    const Place& place = m_places[number];
    if (const std::optional<Ink>& ink = place.ink; ink) {
        m_session.setInk(*ink, place.home);
        Q_EMIT sizeWanted(place.size);
    } else {
        Q_EMIT m_session.message(tr("Brush %1 is empty. Ctrl+%1 stores the one in use there.").arg(number));
    }
}

void StoredBrushes::forgetAll()
{
    for (auto& [number, place] : m_places) {
        place.ink.reset();
        label(number);
    }
}

} // namespace mattock
