#include "widgets/paint/tools/region_tool.h"

#include "widgets/canvas/canvas.h"
#include "widgets/canvas/marks.h"
#include "widgets/common/controls/keys.h"
#include "widgets/common/controls/strings.h"
#include "widgets/paint/marks/ties.h"
#include "widgets/paint/tools/grips.h"

#include <QKeyEvent>

namespace mattock {
namespace {

NamedRegion movedWithin(const NamedRegion& region, Rect wanted, Rect map)
{
    return movedTo(region, slidInto(wanted, map).corner());
}

/// The smallest, so that one inside another can be reached.
std::optional<std::size_t> regionUnder(const Map& map, Point cell)
{
    std::optional<std::size_t> found;
    int smallest = map.size().area();
    for (std::size_t index = 0; index < map.regions.size(); ++index) {
        if (const Rect bounds = map.regions[index].bounds;
            bounds.contains(cell) && bounds.size().area() <= smallest) {
            found = index;
            smallest = bounds.size().area();
        }
    }
    return found;
}

} // namespace

bool RegionTool::press(Canvas& canvas, const Pointer& pointer)
{
    if (pointer.button != Qt::LeftButton) {
        return false;
    }
    m_pressed = pointer;
    m_gesture = m_session.document().newGesture();
    const bool startsAnother = pointer.modifiers.testFlag(Qt::ShiftModifier);
    m_pulled = startsAnother || m_session.region() == nullptr
                   ? Sides{}
                   : edgesAt(canvas.camera(), m_session.region()->bounds, pointer.position);
    if (m_pulled == Sides{}) {
        const auto index = startsAnother ? std::nullopt : regionUnder(m_session.piece()->map, pointer.cell);
        m_session.select(index ? Subject{static_cast<RegionIndex>(*index)} : Subject{});
    }
    m_adding = m_session.region() == nullptr;
    m_held = m_adding ? Rect{} : m_session.region()->bounds;
    return true;
}

void RegionTool::drag(Canvas& /*canvas*/, const Pointer& pointer)
{
    if (m_adding || m_session.region() == nullptr) {
        return;
    }
    NamedRegion region = *m_session.region();
    const Rect map = m_session.piece()->map.bounds();
    if (m_pulled == Sides{}) {
        m_session.changeRegion(tr("Move a region"),
                               movedWithin(region, m_held.moved(pointer.cell - m_pressed.cell), map),
                               m_gesture);
    } else {
        region.bounds = pulled(m_held, m_pulled, pointer.position - m_pressed.position, map);
        m_session.changeRegion(tr("Resize a region"), region, m_gesture);
    }
}

void RegionTool::release(Canvas& /*canvas*/, const Pointer& pointer)
{
    const Rect bounds =
        Rect::spanning(m_pressed.cell, pointer.cell).intersected(m_session.piece()->map.bounds());
    // A bare click only lets go of the selected region.
    const bool isMeant = pointer.cell != m_pressed.cell || m_pressed.modifiers.testFlag(Qt::ShiftModifier);
    if (std::exchange(m_adding, false) && isMeant && !bounds.empty()) {
        add(bounds);
    }
}

void RegionTool::add(Rect bounds)
{
    std::vector<NamedRegion> regions = m_session.piece()->map.regions;
    std::string name = "region";
    for (int number = 2; findNamed(regions, name) != nullptr; ++number) {
        name = "region-" + std::to_string(number);
    }
    const auto index = static_cast<RegionIndex>(regions.size());
    regions.push_back({name, bounds});
    m_session.apply(tr("Add a region"), replaceRegions(*m_session.piece(), std::move(regions)));
    m_session.select(index);
}

void RegionTool::paint(const Canvas& canvas, QPainter& painter)
{
    const Camera& camera = canvas.camera();
    const Rect map = canvas.scene().map->bounds();
    if (const auto& pointer = canvas.pointer()) {
        const Rect cells =
            Rect::spanning(m_adding ? m_pressed.cell : pointer->cell, pointer->cell).intersected(map);
        if (!cells.empty()) {
            drawOutline(painter, camera.toView(cells),
                        m_adding ? regionColor : marks::faded(marks::text, 70));
        }
    }
    if (const NamedRegion* region = m_session.region()) {
        drawGrips(painter, camera, region->bounds, regionColor);
    }
}

bool RegionMarks::key(Canvas& /*canvas*/, const QKeyEvent& event)
{
    const NamedRegion* region = m_session.region();
    if (region == nullptr) {
        return false;
    }
    const PiecePtr piece = m_session.piece();
    if (isDeleteKey(event.key())) {
        std::vector<NamedRegion> regions = piece->map.regions;
        regions.erase(regions.begin() + (region - piece->map.regions.data()));
        m_session.select({});
        m_session.apply(tr("Delete a region"), replaceRegions(*piece, std::move(regions)));
    } else if (event.key() == Qt::Key_Escape) {
        m_session.select({});
    } else if (const auto step = arrowStep(event.key());
               step && event.modifiers().testFlag(Qt::ShiftModifier)) {
        m_session.changeRegion(tr("Move a region"),
                               movedWithin(*region, region->bounds.moved(*step), piece->map.bounds()));
    } else {
        return false;
    }
    return true;
}

void RegionMarks::paint(const Canvas& canvas, QPainter& painter)
{
    constexpr int narrowestNamed = 30;
    for (const NamedRegion& region : m_session.piece()->map.regions) {
        if (!region.bounds.intersects(canvas.camera().visibleCells())) {
            continue;
        }
        const bool isSelected = &region == m_session.region();
        const QRectF area = canvas.camera().toView(region.bounds);
        painter.fillRect(area, marks::faded(regionColor, isSelected ? 45 : 18));
        painter.setPen(QPen{marks::faded(regionColor, isSelected ? 255 : 190), isSelected ? 2. : 1.});
        painter.drawRect(area);
        if (area.width() >= narrowestNamed) {
            drawTag(painter, area.topLeft() + QPointF{3, -2},
                    painter.fontMetrics().elidedText(qt(region.name), Qt::ElideRight, 200), regionColor,
                    Qt::AlignLeft | Qt::AlignBottom);
        }
    }
}

} // namespace mattock
