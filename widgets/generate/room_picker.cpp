#include "widgets/generate/room_picker.h"

#include "generators/core/locked_rooms.h"
#include "widgets/canvas/canvas.h"
#include "widgets/canvas/marks.h"
#include "widgets/common/strings.h"

namespace mattock {

bool RoomPicker::canLock() const
{
    const Level* level = m_session.level().get();
    return level != nullptr && level->origin && level->origin->parameters.contains(lockedRoomsParameter);
}

const Room* RoomPicker::roomAt(Point cell) const
{
    const Room* room = m_session.level() ? m_session.level()->roomAt(cell) : nullptr;
    return room != nullptr && !room->piece.empty() ? room : nullptr;
}

bool RoomPicker::press(Canvas& /*canvas*/, const Pointer& pointer)
{
    const Room* room = roomAt(pointer.cell);
    const bool meansLock = m_locking || pointer.button == Qt::RightButton;
    if (room == nullptr || !canLock() || !meansLock) {
        return false;
    }
    m_session.setOverrides({{std::string{lockedRoomsParameter}, withLockToggled(*m_session.level(), *room)}});
    return true;
}

bool RoomPicker::doubleClick(Canvas& /*canvas*/, const Pointer& pointer)
{
    const Room* room = roomAt(pointer.cell);
    if (room == nullptr || pointer.button != Qt::LeftButton || (m_locking && canLock())) {
        return false;
    }
    Q_EMIT pieceChosen(std::string{room->piece}, cellInPiece(*room, pointer.cell));
    return true;
}

void RoomPicker::paint(const Canvas& canvas, QPainter& painter)
{
    const Camera& camera = canvas.camera();
    const Level* level = m_session.level().get();
    const std::vector<LockedRoom> locked = level != nullptr && level->origin
                                               ? lockedRoomsIn(level->origin->parameters)
                                               : std::vector<LockedRoom>{};
    for (const Room& room : locked.empty() ? std::span<const Room>{} : level->rooms) {
        if (std::ranges::count(locked, slotOf(*level, room), &LockedRoom::slot) > 0) {
            const QRectF area = camera.toView(room.bounds).adjusted(1, 1, -1, -1);
            const QRect badge{area.topRight().toPoint() + QPoint{-21, 1}, QSize{20, 20}};
            drawOutline(painter, area, marks::cool);
            painter.fillRect(badge, marks::cool);
            icon("lock", marks::backdrop).paint(&painter, badge.adjusted(2, 2, -2, -2));
        }
    }
    const auto& pointer = canvas.pointer();
    if (const Room* room = pointer ? roomAt(pointer->cell) : nullptr) {
        const QRectF area = camera.toView(room->bounds);
        painter.setPen(QPen{marks::faded(marks::text, 150), 1});
        painter.drawRect(area);
        const QString hint =
            m_locking && canLock() ? tr("%1: click to lock or unlock") : tr("%1: double-click to paint");
        drawTag(painter, {10, canvas.height() - 32.}, hint.arg(qt(room->piece)), marks::text,
                Qt::AlignLeft | Qt::AlignBottom);
    }
}

} // namespace mattock
