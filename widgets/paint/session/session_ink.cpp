// The ink of a `PaintSession`: where it comes from, and what became of it.

#include "model/project/edits/reshaping.h"
#include "widgets/common/controls/strings.h"
#include "widgets/paint/session/paint_session.h"

namespace mattock {

void PaintSession::setInk(Ink ink, std::string home)
{
    if (spritesIn(ink) != nullptr) {
        m_sprites = std::move(ink);
        if (returnToLayer()) {
            Q_EMIT inkChanged();
        } else {
            Q_EMIT message(tr("Sprites go on an art layer, and this piece has none. Add one in Layers."));
        }
        return;
    }
    m_ink = std::move(ink);
    m_inkHome = std::move(home);
    chooseRow(std::holds_alternative<Entity>(m_ink) ? LayerRow::entities() : LayerRow::tiles());
    if (std::holds_alternative<Chance>(m_ink)) {
        select({});
    }
    Q_EMIT inkChanged();
}

Stroke PaintSession::newStroke() const
{
    std::string home = m_inkHome;
    if (const Project& project = m_document.project(); !project.findPiece(home)) {
        for (const DocumentRename& rename : project.renames) {
            if (rename.noun == Project::kindOf<Piece>.noun && rename.from == home) {
                home = rename.to;
            }
        }
    }
    return home.empty() || home == m_piece->name ? Stroke{} : Stroke::from(std::move(home));
}

void PaintSession::report(const Stroke::Notes& notes)
{
    QStringList sentences;
    if (const std::optional<EntityKind>& kind = notes.moved; kind && isFreeForm(*kind)) {
        sentences << tr("A piece may hold only one “%1”, so it was moved.").arg(qt((*kind)->name));
    } else if (const std::optional<EntityKind>& capped = notes.capped; capped && isFreeForm(*capped)) {
        sentences << tr("A piece may hold at most %1 of “%2”, so no more were put down.")
                         .arg(QString::number(mostPaintedOf(*capped).value_or(0)), qt((*capped)->name));
    }
    if (const std::optional<EntityKind>& kind = notes.overhanging; kind) {
        sentences << tr("“%1” was left out, as it would reach past the edge.").arg(qt((*kind)->name));
    }
    if (const std::string& name = notes.refusingLayer; !name.empty()) {
        sentences << (findNamed(m_piece->map.art.layers, name) != nullptr
                          ? tr("The layer “%1” is locked, so its sprites were left out.")
                          : tr("The piece has no room for the layer “%1”, so its sprites were left out."))
                         .arg(qt(name));
    }
    if (notes.brokeReferences) {
        sentences << tr("References to what stayed in the other piece are broken. Give them new targets.");
    }
    if (!sentences.isEmpty()) {
        Q_EMIT message(sentences.join(' '));
    }
}

void PaintSession::pickSprites(Rect area)
{
    Stamp picked = lift(CellSet{area});
    if (picked.firstSprite() != noSprite) {
        setInk(std::move(picked));
    } else {
        Q_EMIT message(tr("The layer “%1” has no sprite there.").arg(qt(m_row.name)));
    }
}

void PaintSession::pickInk(Rect area)
{
    const Map& map = m_piece->map;
    area = area.intersected(map.bounds());
    if (area.empty()) {
        return;
    }
    if (layer() != nullptr) {
        pickSprites(area);
    } else if (area.size().area() > 1) {
        setInk(Stamp{lifted(map, withWholeEntities(map, CellSet{area}))}, m_piece->name);
    } else if (const Entity* top = topEntityAt(map, area.corner())) {
        Entity picked = *top;
        picked.id.clear();
        setInk(std::move(picked), m_piece->name);
    } else if (const Chance* painted = map.chanceAt(area.corner())) {
        setInk(*painted);
    } else {
        setInk(map.tiles[area.corner()]);
    }
}

} // namespace mattock
