#include "widgets/generate/room_picker.h"

#include "generators/core/frozen_nodes.h"
#include "generators/editing/pass_edits.h"
#include "widgets/canvas/canvas.h"
#include "widgets/canvas/marks.h"
#include "widgets/common/controls/strings.h"
#include "widgets/common/document/preset_lookup.h"

namespace mattock {

bool RoomPicker::canFreeze(const Room& room) const
{
    const Preset* preset = m_session.preset();
    const std::optional<Origin>& origin = m_session.level()->origin;
    // The level may still be that of the preset as it was.
    if (preset == nullptr || lockedRoomsKeyOf(*preset).empty() || !origin
        || !origin->values().contains(frozenRoomsParameter)) {
        return false;
    }
    if (preset->passes.empty() || !room.node.empty()) {
        return true;
    }
    // Later passes place pieces too, and those fill no slot.
    const PiecePtr piece = m_session.document().project().findPiece(room.piece);
    return piece && piece->kind == kindBuiltBy(*preset) && origin->values().contains(columnsParameter)
           && preset->layout() != flowGenerator;
}

const Room* RoomPicker::roomAt(Point cell) const
{
    const Room* room = m_session.level() ? m_session.level()->roomAt(cell) : nullptr;
    return room != nullptr && (!room->piece.empty() || !room->node.empty()) ? room : nullptr;
}

bool RoomPicker::press(Canvas& /*canvas*/, const Pointer& pointer)
{
    const Room* room = roomAt(pointer.cell);
    const bool meansFreeze = m_freezing || pointer.button == Qt::RightButton;
    if (room == nullptr || !meansFreeze || !canFreeze(*room)) {
        return false;
    }
    m_session.setOverrides(
        {{lockedRoomsKeyOf(*m_session.preset()), withFrozenToggled(*m_session.level(), *room)}});
    return true;
}

bool RoomPicker::doubleClick(Canvas& /*canvas*/, const Pointer& pointer)
{
    const Room* room = roomAt(pointer.cell);
    if (room == nullptr || room->piece.empty() || pointer.button != Qt::LeftButton
        || (m_freezing && canFreeze(*room))) {
        return false;
    }
    Q_EMIT pieceChosen(std::string{room->piece}, cellInPiece(*room, pointer.cell));
    return true;
}

QString RoomPicker::hintFor(const Room& room) const
{
    const QString piece = room.piece.empty() ? tr("dug") : qt(room.piece);
    const QString name = room.node.empty() ? piece : tr("%1 (%2)").arg(qt(room.node), piece);
    if (m_freezing && canFreeze(room)) {
        return tr("%1: click to lock or unlock").arg(name);
    }
    return (room.piece.empty() ? tr("%1: right-click to lock or unlock") : tr("%1: double-click to paint"))
        .arg(name);
}

void RoomPicker::paint(const Canvas& canvas, QPainter& painter)
{
    const Camera& camera = canvas.camera();
    const Level* level = m_session.level().get();
    const std::vector<FrozenRoom> frozen = level != nullptr && level->origin
                                               ? frozenRoomsIn(level->origin->values())
                                               : std::vector<FrozenRoom>{};
    for (const Room& room : frozen.empty() ? std::span<const Room>{} : level->rooms) {
        if (std::ranges::any_of(frozen,
                                [&](const FrozenRoom& each) { return standsFor(each, *level, room); })) {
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
        drawTag(painter, {10, canvas.height() - 32.}, hintFor(*room), marks::text,
                Qt::AlignLeft | Qt::AlignBottom);
    }
}

} // namespace mattock
