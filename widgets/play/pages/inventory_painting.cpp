#include "model/game/wording/naming.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"
#include "widgets/play/drawing/run_sprites.h"
#include "widgets/play/pages/inventory_grid.h"

#include <QPainter>

namespace mattock {

namespace {

void paintCorner(QPainter& painter, const QRect& box, Qt::Alignment corner, const QString& text,
                 const QColor& color)
{
    const QRect inside = box.adjusted(3, 1, -3, -1);
    painter.setPen(marks::backdrop);
    for (const Point step : eightSteps) {
        painter.drawText(inside.translated(step.x, step.y), static_cast<int>(corner), text);
    }
    painter.setPen(color);
    painter.drawText(inside, static_cast<int>(corner), text);
}

} // namespace

void InventoryGrid::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter{this};
    QFont small = font();
    small.setPixelSize(10);
    small.setBold(true);
    painter.setFont(small);
    for (Place place = 0; place < placeCount(); ++place) {
        paintPlace(painter, place);
    }
    const Held held = m_held.value_or(Held{});
    if (std::optional<Stack> stack = stackAt(held.from); m_held && stack && (held.pointer || hasFocus())) {
        QRect box = boxOf(m_current).translated(5, -5);
        box.moveCenter(held.pointer.value_or(box.center()));
        stack->count = held.count;
        paintStack(painter, box, *stack);
    }
}

void InventoryGrid::paintPlace(QPainter& painter, Place place) const
{
    const QRect box = boxOf(place);
    const Held held = m_held.value_or(Held{});
    const bool isMoving = m_held && (held.pointer || hasFocus());
    const std::string moving = isMoving ? stackAt(held.from).value_or(Stack{}).item : "";
    const bool welcomes =
        isMoving && place <= floor
        && (place == floor || contains(m_session->run().itemType(moving).slots, allSlots.at(place)));
    QPen rim{palette().color(place == m_current ? QPalette::Link : QPalette::Mid),
             place == m_current && hasFocus() ? 2. : 1.};
    if (welcomes) {
        rim = QPen{marks::good, 1.5, Qt::DashLine};
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(rim);
    painter.setBrush(place == floor ? QBrush{}
                                    : palette().brush(place < floor ? QPalette::Button : QPalette::Base));
    painter.drawRoundedRect(QRectF{box}.adjusted(0.75, 0.75, -0.75, -0.75), 4, 4);
    painter.setRenderHint(QPainter::Antialiasing, false);

    if (const std::optional<Stack> stack = stackAt(place)) {
        painter.setOpacity(isMoving && held.from == place ? 0.35 : 1);
        paintStack(painter, box, *stack);
    } else if (place < floor) {
        // A faint picture of the first item that fits says what the slot is for.
        const std::vector<ItemType>& items = m_session->run().content->items;
        const auto example = std::ranges::find_if(items, [place](const ItemType& item) {
            return !item.slots.empty() && item.slots.front() == allSlots.at(place);
        });
        painter.setOpacity(0.16);
        painter.drawImage(box.adjusted(2, 2, -2, -2),
                          spriteImage(*m_art, "item", example != items.end() ? example->name : ""));
    } else if (place == floor) {
        icon("delete", palette().color(QPalette::PlaceholderText))
            .paint(&painter, box.adjusted(9, 9, -9, -9));
    }
    painter.setOpacity(1);
    if (place / columns == 1) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(box.adjusted(3, 1, 0, 0), QString::number(place - floor));
    }
}

void InventoryGrid::paintStack(QPainter& painter, const QRect& box, const Stack& stack) const
{
    painter.drawImage(box.adjusted(2, 2, -2, -2), itemImage(*m_art, m_session->run(), stack.item));
    if (stack.count > 1) {
        paintCorner(painter, box, Qt::AlignBottom | Qt::AlignRight, QString::number(stack.count),
                    marks::text);
    }
    if (stack.level > 1) {
        paintCorner(painter, box, Qt::AlignTop | Qt::AlignRight, qt(romanNumeral(stack.level)),
                    marks::accent);
    }
}

} // namespace mattock
