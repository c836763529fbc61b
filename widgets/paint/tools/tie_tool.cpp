#include "widgets/paint/tools/tie_tool.h"

#include "widgets/canvas/canvas.h"
#include "widgets/canvas/marks.h"
#include "widgets/paint/session/field_picker.h"
#include "widgets/paint/session/subject_fields.h"

#include <QKeyEvent>

namespace mattock {
namespace {

double tieHandleRadius(const Camera& camera)
{
    return std::clamp(camera.cellSize() / 5, 3., 6.);
}

FieldValue& partAt(FieldValue& value, std::span<const std::size_t> path)
{
    return path.empty() ? value : partAt(std::get<FieldList>(value).at(path.front()).value, path.subspan(1));
}

/// Lists that are left empty go too. True if nothing is left at all.
bool removePartAt(FieldValue& value, std::span<const std::size_t> path)
{
    if (path.empty()) {
        return true;
    }
    auto& list = std::get<FieldList>(value);
    if (removePartAt(list.at(path.front()).value, path.subspan(1))) {
        list.erase(list.begin() + static_cast<std::ptrdiff_t>(path.front()));
    }
    return list.empty();
}

TieOwner subjectTieOwner(const PaintSession& session)
{
    if (session.entity() != nullptr) {
        return tieOwnerOf(*session.entity());
    }
    return session.region() != nullptr ? tieOwnerOf(*session.region()) : TieOwner{};
}

} // namespace

std::vector<Tie> TieTool::ties() const
{
    const FieldPicker& picker = m_session.picker();
    if (subjectSortOf(m_session) == owners::piece && !m_reachesPiece && picker.request() == nullptr) {
        return {};
    }
    FieldValues values = subjectValuesOf(m_session);
    if (picker.request() != nullptr) {
        values[picker.request()->field.name] = picker.draft();
    } else if (m_held) {
        values[m_held->handle.field] = m_held->draft;
    }
    TieFinder finder{m_session.document().content(),
                     [&picker](const std::string& id) { return picker.targetOf(id); }};
    finder.add(values, subjectTieOwner(m_session));
    return finder.take();
}

std::vector<TieTool::Handle> TieTool::handles(const Camera& camera) const
{
    constexpr double shortestSplit = 36;
    std::vector<Handle> found;
    for (const Tie& tie : ties()) {
        for (std::size_t index = 0; index < tie.cells.size(); ++index) {
            Handle handle{tie.field, tie.path, centreOf(tie.cells[index]), tie.color};
            if (tie.sort == Tie::Sort::Route) {
                handle.path.push_back(index);
            }
            const QLineF leg{centreOf(tie.cells[std::max<std::size_t>(index, 1) - 1]), handle.onMap};
            if (leg.length() * camera.cellSize() >= shortestSplit && !m_held) {
                found.push_back({handle.field, handle.path, leg.center(), tie.color, true});
            }
            found.push_back(std::move(handle));
        }
    }
    // Points lie over the handles that add them.
    std::vector<Handle> ordered;
    std::ranges::copy_if(found, std::back_inserter(ordered), &Handle::inserts);
    std::ranges::remove_copy_if(found, std::back_inserter(ordered), &Handle::inserts);
    return ordered;
}

std::optional<TieTool::Handle> TieTool::handleAt(const Camera& camera, QPointF onMap) const
{
    std::optional<Handle> top;
    for (const Handle& handle : handles(camera)) {
        if (QLineF{handle.onMap, onMap}.length() * camera.cellSize() <= tieHandleRadius(camera) + 3) {
            top = handle;
        }
    }
    return top;
}

void TieTool::removePoint(const Handle& handle)
{
    FieldValue value = subjectValuesOf(m_session).at(handle.field);
    const bool isEmptied = removePartAt(value, handle.path);
    setSubjectField(m_session, handle.field, isEmptied ? std::nullopt : std::optional{value});
}

bool TieTool::press(Canvas& canvas, const Pointer& pointer)
{
    FieldPicker& picker = m_session.picker();
    m_held.reset();
    m_lastPressPicked = picker.request() != nullptr;
    if (m_lastPressPicked) {
        if (pointer.button == Qt::LeftButton) {
            picker.click(pointer.cell);
        } else {
            picker.finish();
        }
        return true;
    }
    const std::optional<Handle> handle = handleAt(canvas.camera(), pointer.position);
    if (!handle) {
        return false;
    }
    if (pointer.button == Qt::LeftButton) {
        const FieldValue& before = subjectValuesOf(m_session).at(handle->field);
        FieldValue draft = before;
        if (handle->inserts) {
            auto& route =
                std::get<FieldList>(partAt(draft, std::span{handle->path}.first(handle->path.size() - 1)));
            route.insert(route.begin() + static_cast<std::ptrdiff_t>(handle->path.back()), {pointer.cell});
        }
        m_held = {*handle, before, std::move(draft)};
    } else if (!handle->inserts) {
        removePoint(*handle);
    }
    return true;
}

void TieTool::drag(Canvas& /*canvas*/, const Pointer& pointer)
{
    if (m_held) {
        partAt(m_held->draft, m_held->handle.path) =
            slidInto(Rect::at(pointer.cell), m_session.piece()->map.bounds()).corner();
    }
}

void TieTool::release(Canvas& /*canvas*/, const Pointer& /*pointer*/)
{
    if (const std::optional<Held> held = std::exchange(m_held, std::nullopt)) {
        // A key may have changed the field, or the selection, during the drag.
        const FieldValues& values = subjectValuesOf(m_session);
        if (const auto now = values.find(held->handle.field);
            now != values.end() && now->second == held->before) {
            setSubjectField(m_session, held->handle.field, held->draft);
        }
    }
}

bool TieTool::doubleClick(Canvas& /*canvas*/, const Pointer& /*pointer*/)
{
    return m_lastPressPicked && m_session.picker().request() == nullptr;
}

bool TieTool::key(Canvas& /*canvas*/, const QKeyEvent& event)
{
    const bool cancels = event.key() == Qt::Key_Escape && (m_held || m_session.picker().request() != nullptr);
    if (cancels) {
        m_held.reset();
        m_session.picker().cancel();
    }
    return cancels;
}

void TieTool::drawHandles(const Canvas& canvas, QPainter& painter) const
{
    const Camera& camera = canvas.camera();
    for (const Handle& handle : handles(camera)) {
        const QPointF at = camera.toView(handle.onMap);
        const double radius = tieHandleRadius(camera);
        painter.setPen(handle.inserts ? QPen{handle.color, 1} : QPen{marks::backdrop, 2});
        painter.setBrush(handle.inserts ? marks::backdrop : handle.color);
        painter.drawEllipse(at, radius, radius);
        if (handle.inserts) {
            painter.setPen(QPen{marks::text, 1.2});
            painter.drawLine(at - QPointF{radius / 2, 0}, at + QPointF{radius / 2, 0});
            painter.drawLine(at - QPointF{0, radius / 2}, at + QPointF{0, radius / 2});
        }
    }
    const std::optional<Pointer>& pointer = canvas.pointer();
    if (const std::optional<Handle> handle =
            pointer && !m_held ? handleAt(camera, pointer->position) : std::nullopt) {
        drawTag(painter, camera.toView(handle->onMap) + QPointF{0, 12},
                handle->inserts ? tr("Drag to add a waypoint") : tr("Drag to move, right-click to remove"),
                marks::text, Qt::AlignTop);
    }
}

void TieTool::drawPicking(const Canvas& canvas, QPainter& painter) const
{
    const FieldPicker& picker = m_session.picker();
    const Camera& camera = canvas.camera();
    const Map& map = m_session.piece()->map;
    if (const std::optional<Pointer>& pointer = canvas.pointer();
        pointer && map.tiles.contains(pointer->cell)) {
        const TieOwner owner = subjectTieOwner(m_session);
        const bool wantsEntity = picker.request()->field.type == FieldType::Entity;
        const Entity* target = wantsEntity ? topEntityAt(map, pointer->cell) : nullptr;
        const QRectF aimedAt =
            camera.toView(target != nullptr ? target->footprint() : Rect::at(pointer->cell));
        const std::optional<Point> routeEnd = picker.routeEnd();
        if (const Rect from = routeEnd ? Rect::at(*routeEnd) : owner.area; !from.empty()) {
            painter.setPen(QPen{owner.color, 2, Qt::DashLine, Qt::RoundCap});
            painter.drawLine(camera.toView(from).center(), aimedAt.center());
        }
        drawOutline(painter, aimedAt,
                    wantsEntity && target == nullptr ? marks::faded(marks::text, 70) : owner.color);
    }
    drawTag(painter, {canvas.width() / 2., 8}, picker.instruction(), marks::accent, Qt::AlignTop);
}

void TieTool::paint(const Canvas& canvas, QPainter& painter)
{
    const std::vector<Tie> shown = ties();
    drawTies(painter, canvas.camera(), transformed(shown, [](const Tie& tie) { return &tie; }),
             TieWeight::Strong);
    if (m_session.picker().request() != nullptr) {
        drawPicking(canvas, painter);
    } else {
        drawHandles(canvas, painter);
    }
}

} // namespace mattock
