#include "widgets/paint/tools/paint_tool.h"

#include "model/project/edits/placing.h"
#include "widgets/paint/marks/ink_art.h"

namespace mattock {

bool PaintTool::isReady()
{
    if (!m_session.mayPaint()) {
        return false;
    }
    const Stamp* sprites = ghostInk() != nullptr ? spritesIn(*ghostInk()) : nullptr;
    if (sprites != nullptr && sprites->firstSprite() == noSprite) {
        Q_EMIT m_session.message(tr("Pick a sprite in the palette first."));
        return false;
    }
    return true;
}

bool PaintTool::press(Canvas& /*canvas*/, const Pointer& pointer)
{
    m_pressedAt = pointer.cell;
    m_picking = pointer.button == Qt::RightButton || pointer.modifiers.testFlag(Qt::AltModifier);
    if (m_picking || !isReady()) {
        return true;
    }
    if (!m_session.cells().empty() && !m_session.cells().contains(pointer.cell)) {
        Q_EMIT m_session.message(tr("Painting keeps inside the selection. Esc lets go of it."));
    }
    if (const auto* entity = std::get_if<Entity>(&m_session.ink());
        entity != nullptr && hasLinkNumber(entity->kind)) {
        m_linkNumber = linkNumberOfInk(*entity, m_session.piece()->map);
    }
    m_gesture = m_session.document().newGesture();
    m_stroke = m_session.newStroke();
    m_dragging = true;
    m_session.select({});
    begin(pointer);
    return true;
}

void PaintTool::drag(Canvas& /*canvas*/, const Pointer& pointer)
{
    if (m_dragging) {
        extend(pointer);
    }
}

void PaintTool::release(Canvas& /*canvas*/, const Pointer& pointer)
{
    if (std::exchange(m_picking, false)) {
        m_session.pickInk(Rect::spanning(m_pressedAt, pointer.cell));
    }
    if (!m_dragging) {
        return;
    }
    end(pointer);
    m_dragging = false;
    m_session.finishGesture(tr("Erase"), m_gesture);
    // What has just been placed is what the designer will want to adjust.
    if (const auto* ink = std::get_if<Entity>(ghostInk())) {
        const std::vector<const Entity*> there = entitiesOn(m_session.piece()->map, pointer.cell);
        if (const auto placed = std::ranges::find(there, ink->kind, &Entity::kind); placed != there.end()) {
            m_session.select(**placed);
        }
    }
}

std::vector<Orientation> PaintTool::flips() const
{
    std::vector<Orientation> inForce{{3}, {2}, {1}, {0}};
    std::erase_if(inForce, [this](Orientation flip) {
        return (flip.flipsX() && !m_options.mirrorX) || (flip.flipsY() && !m_options.mirrorY);
    });
    return inForce;
}

std::vector<Point> PaintTool::flipped(std::vector<Point> cells, Orientation flip) const
{
    const Size size = m_session.piece()->map.size();
    std::ranges::transform(cells, cells.begin(), [flip, size](Point cell) { return flip.apply(cell, size); });
    if (const CellSet& selected = m_session.cells(); !selected.empty()) {
        std::erase_if(cells, [&selected](Point cell) { return !selected.contains(cell); });
    }
    return cells;
}

Stamp PaintTool::flipped(const Stamp& stamp, Orientation flip) const
{
    return {stamp.map.oriented(flip),
            orientedArea(stamp.area(), flip, m_session.piece()->map.size()).corner(), stamp.isSprites};
}

std::vector<PaintTool::Placing> PaintTool::placingsOf(Entity entity, const std::vector<Point>& cells) const
{
    const Rect map = m_session.piece()->map.bounds();
    std::vector<Rect> footprints;
    if (stretches() && entity.kind->isResizable && cells.size() > 1) {
        entity.size = footprints.emplace_back(Rect::spanning(cells)).size();
    } else if (fillsArea() && isLarge(entity) && cells.size() > 1) {
        const CellSet area{cells};
        footprints = transformed(area.cells(), [&entity](Point cell) { return Rect::at(cell, entity.size); });
        std::erase_if(footprints, [&area](Rect footprint) { return !area.contains(footprint); });
    } else {
        for (const Point cell : cells) {
            if (map.contains(cell)) {
                footprints.push_back(slidInto(footprintAt(cell, entity.size), map));
            }
        }
    }
    const CellSet& selected = m_session.cells();
    return transformed(flips(), [&](Orientation flip) {
        const Placement mirror{flip, map.size()};
        Placing placing{entity};
        if (entity.kind == kinds::oneWay && !footprints.empty()) {
            // It is the way through the door that is mirrored, and not the way that the ink faces.
            placing.entity.facing = facingThrough(m_session.piece()->map, footprints.front().corner(),
                                                  entity.facing.value_or(Side::Down));
        }
        // Hanging decor faces as its wall does.
        if (isFreeForm(entity.kind) || entity.kind->hasFacing) {
            mirror.applyTo(placing.entity);
        } else {
            placing.entity.at = mirror(entity.at);
            mirror.applyTo(placing.entity.fields);
        }
        for (const Rect footprint : footprints) {
            if (const Rect image = mirror(footprint); selected.empty() || selected.contains(image)) {
                placing.corners.push_back(image.corner());
            }
        }
        return placing;
    });
}

std::vector<Point> PaintTool::mirrored(const std::vector<Point>& cells) const
{
    std::vector<Point> all;
    for (const Orientation flip : flips()) {
        std::ranges::copy(flipped(cells, flip), std::back_inserter(all));
    }
    return all;
}

Ink PaintTool::inkAt(Point pointed) const
{
    Ink ink = m_session.ink();
    if (auto* stamp = std::get_if<Stamp>(&ink)) {
        stamp->corner = (m_dragging ? m_pressedAt : pointed) - stamp->map.bounds().centre();
        if (const ArtLayer* layer = m_session.layer()) {
            stamp->aimAt(*layer);
        }
    } else if (auto* entity = std::get_if<Entity>(&ink); entity != nullptr && hasLinkNumber(entity->kind)) {
        entity->values.set(fields::key, m_linkNumber);
    }
    return ink;
}

void PaintTool::put(const std::vector<Point>& cells, const Ink& ink)
{
    const QString name = nameOf(ink, m_session.document().content().tiles).toLower();
    const QString title = tr("Paint %1").arg(name);
    const auto* entity = std::get_if<Entity>(&ink);
    const bool isOne = entity != nullptr && stretches() && entity->kind->isResizable;
    const int most = entity != nullptr ? 4096 : 65'536;
    const int cellsToEach = entity != nullptr ? entity->size.area() : 1;
    if (const auto* stamp = std::get_if<Stamp>(&ink)) {
        putStamp(title, *stamp, cells);
    } else if (!std::holds_alternative<TileId>(ink) && !isOne
               && countOf(mirrored(cells)) / cellsToEach > most) {
        Q_EMIT m_session.message(tr("That would put %1 on more than %2 cells at once; choose a smaller area.")
                                     .arg(name)
                                     .arg(most));
    } else if (entity != nullptr) {
        putEntities(title, *entity, cells);
    } else {
        commit(title, paintCells(*m_session.piece(), mirrored(cells), ink));
    }
    m_session.report(std::exchange(m_stroke.notes(), {}));
}

void PaintTool::putStamp(const QString& title, const Stamp& stamp, const std::vector<Point>& cells)
{
    if (lacksLayersOf(m_session.piece()->map, stamp.map.art) && !mirrored(cells).empty()) {
        m_session.changeArt(title, [&stamp](Map& map) { addLayersOf(map, stamp.map.art); }, m_gesture);
    }
    for (const Orientation flip : flips()) {
        commit(title, paintCells(*m_session.piece(), flipped(cells, flip), flipped(stamp, flip), m_stroke));
    }
}

void PaintTool::putEntities(const QString& title, const Entity& entity, const std::vector<Point>& cells)
{
    const std::vector<Placing> placings = placingsOf(entity, cells);
    if (fillsArea() && isLarge(entity) && !cells.empty() && placings.back().corners.empty()) {
        Q_EMIT m_session.message(tr("It needs %1×%2 cells, and that area has no room for them.")
                                     .arg(entity.size.width)
                                     .arg(entity.size.height));
    }
    for (const Placing& placing : placings) {
        commit(title, paintCells(*m_session.piece(), placing.corners, placing.entity, m_stroke));
    }
}

void PaintTool::commit(const QString& title, PaintEdit edit)
{
    m_session.apply(title, std::move(edit), m_gesture);
}

} // namespace mattock
