#include "widgets/play/pages/inventory_grid.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/keys.h"
#include "widgets/common/controls/strings.h"
#include "widgets/play/session/item_text.h"

#include <QApplication>
#include <QKeyEvent>
#include <QToolTip>

namespace mattock {

namespace {

constexpr int pitch = 38;
constexpr int equipmentGap = 6;

static_assert(InventoryGrid::floor == countOf(allSlots));

} // namespace

InventoryGrid::InventoryGrid()
{
    named(this, "inventory", tr("Equipment and bag"));
    setFocusPolicy(Qt::TabFocus);
}

void InventoryGrid::follow(PlaySession& session, std::shared_ptr<const ThemeArt> art)
{
    m_session = &session;
    m_art = std::move(art);
    const auto refresh = [this] {
        m_held.reset();
        setFixedSize((columns * pitch) - 2, boxOf(placeCount() - 1).bottom() + 1);
        setCurrent(std::min(m_current, placeCount() - 1));
    };
    connect(&session, &PlaySession::changed, this, refresh);
    refresh();
}

int InventoryGrid::placeCount() const
{
    return m_session != nullptr ? placeOfCell(countOf(m_session->run().hero.inventory.bag)) : 0;
}

QRect InventoryGrid::boxOf(Place place) const
{
    return {place % columns * pitch, (place / columns * pitch) + (place > floor ? equipmentGap : 0),
            pitch - 2, pitch - 2};
}

std::optional<InventoryGrid::Place> InventoryGrid::placeAt(QPoint position) const
{
    for (Place place = 0; place < placeCount(); ++place) {
        if (boxOf(place).adjusted(-1, -1, 1, 1).contains(position)) {
            return place;
        }
    }
    return std::nullopt;
}

std::optional<Stack> InventoryGrid::stackAt(Place place) const
{
    if (m_session == nullptr) {
        return std::nullopt;
    }
    const Inventory& inventory = m_session->run().hero.inventory;
    if (place < floor) {
        const std::string& item = inventory.in(allSlots.at(place));
        return item.empty() ? std::nullopt : std::optional{Stack{item}};
    }
    const Stack* stack = inventory.at(place - columns);
    return stack != nullptr ? std::optional{*stack} : std::nullopt;
}

QStringList InventoryGrid::describe(Place place) const
{
    if (const std::optional<Stack> stack = stackAt(place)) {
        return QStringList{ItemText::title(m_session->run(), *stack)}
               + ItemText::facts(m_session->run(), *stack, place < floor);
    }
    if (place == floor) {
        return {tr("The floor"), tr("Put something here to drop it")};
    }
    return place < floor
               ? QStringList{labelFor(slotNames[allSlots.at(place)]), tr("Nothing is equipped here")}
               : QStringList{tr("An empty cell")};
}

void InventoryGrid::setCurrent(Place place)
{
    m_current = place;
    setAccessibleDescription(describe(place).join(". "));
    update();
    Q_EMIT currentChanged();
}

void InventoryGrid::useCurrent()
{
    if (!stackAt(m_current)) {
        return;
    }
    if (m_current < floor) {
        m_session->act(action::Unequip{allSlots.at(m_current)});
    } else {
        m_session->useCell(m_current - columns);
    }
    if (m_session->aim()) {
        Q_EMIT done();
    }
}

void InventoryGrid::dropCurrent()
{
    if (const std::optional<Stack> stack = stackAt(m_current)) {
        transfer({m_current, stack->count}, floor);
    }
}

void InventoryGrid::pickUp(Place place, Qt::KeyboardModifiers modifiers)
{
    if (const std::optional<Stack> stack = stackAt(place)) {
        const int share = modifiers.testFlag(Qt::ShiftModifier) ? (stack->count + 1) / 2 : stack->count;
        m_held = Held{place, modifiers.testFlag(Qt::ControlModifier) ? 1 : share};
    }
}

void InventoryGrid::transfer(const Held& held, Place to)
{
    const std::optional<Stack> stack = stackAt(held.from);
    if (!stack || held.from == to) {
        return;
    }
    Carried item = carriedIn(held.from - columns);
    if (held.from < floor) {
        // Going from a slot to anywhere but the bag takes two actions, by way of the bag.
        const bool fits =
            to >= floor || contains(m_session->run().itemType(stack->item).slots, allSlots.at(to));
        if (!fits
            || !m_session->act(action::Unequip{allSlots.at(held.from),
                                               to > floor ? std::optional{to - columns} : std::nullopt})
            || to > floor) {
            return;
        }
        item = stack->item;
    }
    if (to < floor) {
        m_session->act(action::Equip{item, allSlots.at(to)});
    } else if (to == floor) {
        m_session->act(action::Drop{item, held.count});
    } else {
        m_session->act(action::Arrange{held.from - columns, to - columns, held.count});
    }
}

bool InventoryGrid::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const std::optional<Place> place = placeAt(help->pos());
        QToolTip::showText(help->globalPos(), place ? plainTip(describe(*place).join('\n')) : QString{}, this,
                           boxOf(place.value_or(0)));
        return true;
    }
    return QWidget::event(event);
}

void InventoryGrid::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt = event->pos();
    m_held.reset();
    if (const std::optional<Place> place = placeAt(event->pos())) {
        setCurrent(*place);
        if (event->button() == Qt::RightButton) {
            useCurrent();
        } else {
            pickUp(*place, event->modifiers());
        }
    }
}

void InventoryGrid::mouseMoveEvent(QMouseEvent* event)
{
    if (m_held
        && (m_held->pointer
            || (event->pos() - m_pressedAt).manhattanLength() >= QApplication::startDragDistance())) {
        m_held->pointer = event->pos();
        update();
    }
}

void InventoryGrid::mouseReleaseEvent(QMouseEvent* event)
{
    const std::optional<Held> held = std::exchange(m_held, std::nullopt);
    // Dragged out over the map, it is dropped.
    const std::optional<Place> to = event->pos().x() < -pitch ? std::optional{floor} : placeAt(event->pos());
    if (held && held->pointer && to) {
        transfer(*held, *to);
        setCurrent(*to == floor ? held->from : *to);
    }
    update();
}

void InventoryGrid::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && placeAt(event->pos()) == m_current) {
        useCurrent();
    }
}

void InventoryGrid::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (const auto step = arrowStep(key)) {
        const Place next = m_current + step->x + (step->y * columns);
        setCurrent(next >= 0 && next < placeCount() ? next : m_current);
    } else if (const std::optional<Held> held = m_held; held && (isEnterKey(key) || key == Qt::Key_Space)) {
        m_held.reset();
        transfer(*held, m_current);
    } else if (key == Qt::Key_Space) {
        pickUp(m_current, event->modifiers());
    } else if (isEnterKey(key)) {
        useCurrent();
    } else if (key == Qt::Key_Delete) {
        dropCurrent();
    } else {
        QWidget::keyPressEvent(event);
    }
    update();
}

void InventoryGrid::focusOutEvent(QFocusEvent* /*event*/)
{
    m_held.reset();
    update();
}

} // namespace mattock
