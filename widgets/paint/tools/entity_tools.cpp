#include "widgets/paint/tools/entity_tools.h"

#include "widgets/canvas/canvas.h"
#include "widgets/canvas/marks.h"
#include "widgets/common/controls/keys.h"
#include "widgets/paint/tools/grips.h"

#include <QKeyEvent>

namespace mattock {

namespace {

constexpr double handleRadius = 6;

std::optional<Entity> selectedIn(const PaintSession& session)
{
    return session.entity() != nullptr ? std::optional{*session.entity()} : std::nullopt;
}

auto selectedAmong(const std::vector<const Entity*>& entities, const PaintSession& session)
{
    return std::ranges::find_if(entities, [&session](const Entity* entity) {
        return session.entity() != nullptr && *entity == *session.entity();
    });
}

/// A large one stops at the edge of the map.
Entity draggedTo(const Entity& entity, Point corner, const Map& map)
{
    return movedTo(entity,
                   isLarge(entity) ? slidInto(Rect::at(corner, entity.size), map.bounds()).corner() : corner);
}

double ringRadiusOf(const Entity& light)
{
    return std::clamp(glowOf(light).radius, 1, limits::lightRadius) + 0.5;
}

} // namespace

bool MoveTool::press(Canvas& /*canvas*/, const Pointer& pointer)
{
    const std::vector<const Entity*> shared = entitiesOn(m_session.piece()->map, pointer.cell);
    const auto selected = selectedAmong(shared, m_session);
    const Entity* top = shared.empty() ? nullptr : shared.front();
    // A selected zone does not keep clicks from what stands in it.
    m_clicksAgain = top != nullptr && selected != shared.end() && (!isZone(**selected) || isZone(*top));
    const Entity* entity = m_clicksAgain ? *selected : top;
    if (entity != nullptr) {
        m_session.select(*entity);
    } else {
        const Chance* chance = m_session.piece()->map.chanceAt(pointer.cell);
        m_session.select(chance != nullptr ? Subject{*chance} : Subject{});
    }
    m_grip = entity != nullptr ? pointer.cell - entity->at : Point{};
    m_gesture = m_session.document().newGesture();
    return entity != nullptr;
}

void MoveTool::drag(Canvas& /*canvas*/, const Pointer& pointer)
{
    const Point corner = pointer.cell - m_grip;
    if (const Entity* held = m_session.entity(); held != nullptr && held->at != corner) {
        m_clicksAgain = false;
        m_session.changeEntity(tr("Move an entity"), draggedTo(*held, corner, m_session.piece()->map),
                               m_gesture);
    }
}

/// Another click on a cell that several share goes on to the one below.
void MoveTool::release(Canvas& /*canvas*/, const Pointer& pointer)
{
    const std::vector<const Entity*> shared = entitiesOn(m_session.piece()->map, pointer.cell);
    if (const auto selected = selectedAmong(shared, m_session); m_clicksAgain && selected != shared.end()) {
        m_session.select(std::next(selected) == shared.end() ? *shared.front() : **std::next(selected));
    }
}

void MoveTool::paint(const Canvas& canvas, QPainter& painter)
{
    if (const auto& pointer = canvas.pointer();
        pointer && canvas.scene().map->bounds().contains(pointer->cell)) {
        const Entity* entity = topEntityAt(*canvas.scene().map, pointer->cell);
        drawOutline(painter,
                    canvas.camera().toView(entity != nullptr ? entity->footprint() : Rect::at(pointer->cell)),
                    marks::faded(marks::text, entity != nullptr ? 255 : 70));
    }
}

std::optional<QPointF> SelectionHandles::handle(const Canvas& canvas) const
{
    const std::optional<Entity> light = selectedIn(m_session);
    if (!light || light->kind != kinds::light) {
        return std::nullopt;
    }
    // On whichever side has more of the view, so that it can be reached.
    const QPointF centre = centreOf(light->at);
    return centre
           + QPointF{
               centre.x() <= canvas.camera().centre().x() ? ringRadiusOf(*light) : -ringRadiusOf(*light), 0};
}

bool SelectionHandles::press(Canvas& canvas, const Pointer& pointer)
{
    const Entity* entity = m_session.entity();
    m_held = entity != nullptr && entity->kind->isResizable ? entity->footprint() : Rect{};
    m_pulled = m_held.empty() || pointer.button != Qt::LeftButton
                   ? Sides{}
                   : gripAt(canvas.camera(), m_held, pointer.position);
    m_pressedAt = pointer.position;
    const auto grip = handle(canvas);
    const bool isOnRing =
        grip && QLineF{*grip, pointer.position}.length() * canvas.camera().cellSize() <= handleRadius + 3;
    if (!isOnRing && m_pulled == Sides{}) {
        return false;
    }
    m_gesture = m_session.document().newGesture();
    return true;
}

void SelectionHandles::drag(Canvas& /*canvas*/, const Pointer& pointer)
{
    std::optional<Entity> entity = selectedIn(m_session);
    if (entity && entity->kind->isResizable) {
        const Rect footprint =
            pulled(m_held, m_pulled, pointer.position - m_pressedAt, m_session.piece()->map.bounds());
        entity->at = footprint.corner();
        entity->size = footprint.size();
        m_session.changeEntity(tr("Resize an entity"), *entity, m_gesture);
    } else if (entity) {
        const double reach = QLineF{centreOf(entity->at), pointer.position}.length();
        entity->values.set(fields::radius, std::clamp(static_cast<int>(reach), 1, limits::lightRadius));
        m_session.changeEntity(tr("Change a light's radius"), *entity, m_gesture);
    }
}

bool SelectionHandles::key(Canvas& /*canvas*/, const QKeyEvent& event)
{
    const std::optional<Entity> entity = selectedIn(m_session);
    if (!entity) {
        return false;
    }
    if (isDeleteKey(event.key())) {
        PaintEdit edit = removeEntities(*m_session.piece(), {entity->at});
        edit.added = edit.removed;
        edit.added.erase(std::ranges::find(edit.added, *entity));
        m_session.apply(tr("Delete an entity"), std::move(edit));
    } else if (event.key() == Qt::Key_Escape) {
        m_session.select({});
    } else if (const auto step = arrowStep(event.key());
               step && event.modifiers().testFlag(Qt::ShiftModifier)) {
        m_session.changeEntity(tr("Move an entity"),
                               draggedTo(*entity, entity->at + *step, m_session.piece()->map));
    } else {
        return false;
    }
    return true;
}

void SelectionHandles::paint(const Canvas& canvas, QPainter& painter)
{
    const std::optional<Entity> entity = selectedIn(m_session);
    if (!entity) {
        return;
    }
    const Camera& camera = canvas.camera();
    drawOutline(painter, camera.toView(entity->footprint()), marks::text);
    if (entity->kind->isResizable) {
        drawGrips(painter, camera, entity->footprint(), marks::text);
    }
    if (const auto grip = handle(canvas)) {
        const double radius = ringRadiusOf(*entity) * camera.cellSize();
        const QColor color = toQColor(glowOf(*entity).color);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen{marks::faded(color, 200), 1});
        painter.drawEllipse(camera.toView(centreOf(entity->at)), radius, radius);
        painter.setPen(QPen{marks::backdrop, 2});
        painter.setBrush(color);
        painter.drawEllipse(camera.toView(*grip), handleRadius, handleRadius);
        drawTag(painter, camera.toView(*grip) - QPointF{0, handleRadius + 3},
                QString::number(glowOf(*entity).radius), marks::text, Qt::AlignBottom);
    }
}

} // namespace mattock
