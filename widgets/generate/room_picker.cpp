#include "widgets/generate/room_picker.h"

#include "generators/core/frozen_rooms.h"
#include "widgets/canvas/canvas.h"
#include "widgets/canvas/marks.h"
#include "widgets/common/controls/strings.h"

namespace mattock {

bool RoomPicker::canFreeze() const
{
    const Level* level = m_session.level().get();
    return level != nullptr && level->origin && level->origin->parameters.contains(frozenRoomsParameter);
}

const Room* RoomPicker::roomAt(Point cell) const
{
    const Room* room = m_session.level() ? m_session.level()->roomAt(cell) : nullptr;
    return room != nullptr && !room->piece.empty() ? room : nullptr;
}

bool RoomPicker::press(Canvas& /*canvas*/, const Pointer& pointer)
{
    const Room* room = roomAt(pointer.cell);
    const bool meansFreeze = m_freezing || pointer.button == Qt::RightButton;
    if (room == nullptr || !canFreeze() || !meansFreeze) {
        return false;
    }
    m_session.setOverrides(
        {{std::string{frozenRoomsParameter}, withFrozenToggled(*m_session.level(), *room)}});
    return true;
}

bool RoomPicker::doubleClick(Canvas& /*canvas*/, const Pointer& pointer)
{
    const Room* room = roomAt(pointer.cell);
    if (room == nullptr || pointer.button != Qt::LeftButton || (m_freezing && canFreeze())) {
        return false;
    }
    Q_EMIT pieceChosen(std::string{room->piece}, cellInPiece(*room, pointer.cell));
    return true;
}

void RoomPicker::paint(const Canvas& canvas, QPainter& painter)
{
    const Camera& camera = canvas.camera();
    const Level* level = m_session.level().get();
    const std::vector<FrozenRoom> frozen = level != nullptr && level->origin
                                               ? frozenRoomsIn(level->origin->parameters)
                                               : std::vector<FrozenRoom>{};
    for (const Room& room : frozen.empty() ? std::span<const Room>{} : level->rooms) {
        if (std::ranges::count(frozen, slotOf(*level, room), &FrozenRoom::slot) > 0) {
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
            m_freezing && canFreeze() ? tr("%1: click to lock or unlock") : tr("%1: double-click to paint");
        drawTag(painter, {10, canvas.height() - 32.}, hint.arg(qt(room->piece)), marks::text,
                Qt::AlignLeft | Qt::AlignBottom);
    }
}

} // namespace mattock
