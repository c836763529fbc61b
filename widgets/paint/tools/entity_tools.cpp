#include "widgets/paint/tools/entity_tools.h"

#include "widgets/canvas/canvas.h"
#include "widgets/canvas/marks.h"
#include "widgets/common/controls/keys.h"

#include <QKeyEvent>

namespace mattock {

namespace {

constexpr double handleRadius = 6;

std::optional<Entity> selectedIn(const PaintSession& session)
{
    return session.entity() != nullptr ? std::optional{*session.entity()} : std::nullopt;
}

auto selectedAmong(std::span<const Entity> entities, const PaintSession& session)
{
    return session.entity() != nullptr ? std::ranges::find(entities, *session.entity()) : entities.end();
}

double ringRadiusOf(const Entity& light)
{
    return std::clamp(glowOf(light).radius, 1, limits::lightRadius) + 0.5;
}

} // namespace

bool MoveTool::press(Canvas& /*canvas*/, const Pointer& pointer)
{
    const std::span shared = entitiesAt(m_session.piece()->map, pointer.cell);
    const auto selected = selectedAmong(shared, m_session);
    m_clicksAgain = selected != shared.end();
    const Entity* entity = m_clicksAgain ? &*selected : topEntityAt(m_session.piece()->map, pointer.cell);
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
    if (std::optional<Entity> moved = selectedIn(m_session)) {
        m_clicksAgain = m_clicksAgain && moved->at == pointer.cell - m_grip;
        moved->at = pointer.cell - m_grip;
        m_session.changeEntity(tr("Move an entity"), *moved, m_gesture);
    }
}

/// Another click on a cell that several share goes on to the one below.
void MoveTool::release(Canvas& /*canvas*/, const Pointer& pointer)
{
    const std::span shared = entitiesAt(m_session.piece()->map, pointer.cell);
    if (const auto selected = selectedAmong(shared, m_session); m_clicksAgain && selected != shared.end()) {
        m_session.select(selected == shared.begin() ? shared.back() : *std::prev(selected));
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
    const auto grip = handle(canvas);
    if (!grip || QLineF{*grip, pointer.position}.length() * canvas.camera().cellSize() > handleRadius + 3) {
        return false;
    }
    m_gesture = m_session.document().newGesture();
    return true;
}

void SelectionHandles::drag(Canvas& /*canvas*/, const Pointer& pointer)
{
    if (std::optional<Entity> light = selectedIn(m_session)) {
        const double reach = QLineF{centreOf(light->at), pointer.position}.length();
        light->values.set(fields::radius, std::clamp(static_cast<int>(reach), 1, limits::lightRadius));
        m_session.changeEntity(tr("Change a light's radius"), *light, m_gesture);
    }
}

bool SelectionHandles::key(Canvas& /*canvas*/, const QKeyEvent& event)
{
    std::optional<Entity> entity = selectedIn(m_session);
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
        entity->at = entity->at + *step;
        m_session.changeEntity(tr("Move an entity"), *entity);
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
