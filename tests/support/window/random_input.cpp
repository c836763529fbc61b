#include "tests/support/window/random_input.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QLineEdit>
#include <QMenuBar>
#include <QPointer>
#include <QTest>
#include <QWindow>

namespace mattock::test {

namespace {

QString describeWidget(const QWidget& widget)
{
    if (const auto* button = qobject_cast<const QAbstractButton*>(&widget);
        button != nullptr && button->objectName().isEmpty()) {
        return "the button " + button->text();
    }
    const QWidget* named = &widget;
    while (!named->isWindow() && (named->objectName().isEmpty() || named->objectName().startsWith("qt_"))) {
        named = named->parentWidget();
    }
    return QStringLiteral("%1 (%2)").arg(named->objectName(), widget.metaObject()->className());
}

/// The window may have closed by the time that its event is sent.
InputEvent eventFor(const QWidget& widget, QString description, const std::function<void(QWindow*)>& send)
{
    return {std::move(description), [window = QPointer{widget.window()->windowHandle()}, send] {
                if (window != nullptr && window->isVisible()) {
                    send(window);
                }
            }};
}

InputEvent mouseEventFor(const QWidget& widget, QTest::MouseAction action, QPoint place,
                         Qt::MouseButton button = Qt::NoButton, Qt::KeyboardModifiers held = {})
{
    const QString description = QStringLiteral("%1 button %2 with keys %3 at %4,%5 on %6")
                                    .arg(action == QTest::MouseDClick ? "double-click" : "press")
                                    .arg(button)
                                    .arg(held.toInt() >> 25)
                                    .arg(place.x())
                                    .arg(place.y())
                                    .arg(describeWidget(widget));
    const bool begins = action == QTest::MousePress || action == QTest::MouseDClick;
    return {begins ? description : QString{}, [=, own = QPointer{widget.window()->windowHandle()}] {
                const QWindowList all = QGuiApplication::topLevelWindows();
                if (own != nullptr && own->isVisible()) {
                    QTest::mouseEvent(action, own, button, held, place);
                } else if (const auto other = std::ranges::find_if(all, &QWindow::isVisible);
                           other != all.end() && action == QTest::MouseRelease) {
                    // Or the button would stay down for good.
                    QTest::mouseEvent(action, *other, button, held, {1, 1});
                }
            }};
}

/// Those that can be seen, and have no parts of their own to aim at.
QList<QWidget*> targetsIn(QWidget& window)
{
    QList<QWidget*> parts = window.findChildren<QWidget*>() << &window;
    parts.removeIf([&window](const QWidget* part) {
        return part->window() != &window || !part->isEnabled() || part->visibleRegion().isEmpty()
               || part->inherits("QLabel") || part->inherits("QAbstractScrollArea")
               || (part->layout() != nullptr && !part->hasMouseTracking());
    });
    // A list has many things to click, and would otherwise count for no more than one button.
    for (const QAbstractItemView* view : window.findChildren<QAbstractItemView*>()) {
        parts.insert(0, parts.contains(view->viewport()) ? 4 : 0, view->viewport());
    }
    return parts.isEmpty() ? QList{&window} : parts;
}

QList<QAction*> commandsAmong(const QList<QAction*>& actions)
{
    QList<QAction*> commands;
    for (QAction* action : actions) {
        if (action->isEnabled() && action->isVisible() && !action->isSeparator()) {
            commands += action->menu() != nullptr ? commandsAmong(action->menu()->actions()) : QList{action};
        }
    }
    return commands;
}

} // namespace

Input keyPress(QWidget& window, QKeyCombination key)
{
    return {eventFor(window, "key " + QKeySequence{key}.toString(), [key](QWindow* handle) {
        // Without events for the modifiers themselves, which a dialog that opens would never see released.
        const QString text = key.key() < 127 ? QString{QChar{key.key()}}.toLower() : QString{};
        const QPointer guard{handle};
        for (const bool press : {true, false}) {
            if (guard != nullptr) {
                QTest::simulateEvent(handle, press, key.key(), key.keyboardModifiers(), text, false);
            }
        }
    })};
}

QPoint RandomInput::placeIn(const QWidget& widget)
{
    const QRect area = widget.visibleRegion().boundingRect();
    const Point place = m_dice.cellIn({area.x(), area.y(), area.width(), area.height()});
    // Half way to the middle, where a canvas has its map.
    const QPoint own =
        m_dice.percent(40) ? (QPoint{place.x, place.y} + area.center()) / 2 : QPoint{place.x, place.y};
    return widget.mapTo(widget.window(), own);
}

Qt::KeyboardModifiers RandomInput::modifiers()
{
    constexpr std::array keys{Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier};
    return m_dice.percent(15) ? m_dice.pick(keys) : Qt::NoModifier;
}

Input RandomInput::click(QWidget& widget)
{
    const QPoint place = placeIn(widget);
    const Qt::KeyboardModifiers held = modifiers();
    return {mouseEventFor(widget, QTest::MouseMove, place),
            mouseEventFor(widget, QTest::MousePress, place, Qt::LeftButton, held),
            mouseEventFor(widget, QTest::MouseRelease, place, Qt::LeftButton, held)};
}

Input RandomInput::drag(QWidget& widget, Qt::MouseButton button)
{
    const Qt::KeyboardModifiers held = modifiers();
    QPoint place = placeIn(widget);
    Input input{mouseEventFor(widget, QTest::MouseMove, place),
                mouseEventFor(widget, QTest::MousePress, place, button, held)};
    for (int moves = m_dice.below(4); moves > 0; --moves) {
        place = placeIn(m_dice.percent(85) ? widget : *widget.window());
        input.push_back(mouseEventFor(widget, QTest::MouseMove, place, Qt::NoButton, held));
        // The other hand stays on the keys.
        if (m_dice.percent(20)) {
            auto* window = qobject_cast<QMainWindow*>(widget.window());
            input.push_back(window != nullptr && m_dice.percent(60) ? command(*window).front()
                                                                    : anyKey(*widget.window()).front());
        }
    }
    input.push_back(mouseEventFor(widget, QTest::MouseRelease, place, button, held));
    input.back().description = QStringLiteral("release at %1,%2").arg(place.x()).arg(place.y());
    return input;
}

Input RandomInput::wheel(QWidget& widget)
{
    const QPoint place = placeIn(widget);
    const QPoint turn{0, 120 * m_dice.between(-5, 5)};
    const Qt::KeyboardModifiers held = m_dice.percent(40) ? Qt::ControlModifier : modifiers();
    return {eventFor(widget, QStringLiteral("wheel %1 on %2").arg(turn.y()).arg(describeWidget(widget)),
                     [=](QWindow* window) {
                         QWheelEvent event{place, window->mapToGlobal(place), {},   turn, {},
                                           held,  Qt::NoScrollPhase,          false};
                         QCoreApplication::sendEvent(window, &event);
                     })};
}

Input RandomInput::pointAt(QWidget& widget)
{
    switch (m_dice.below(12)) {
    case 0: return {mouseEventFor(widget, QTest::MouseDClick, placeIn(widget), Qt::LeftButton)};
    case 1: return wheel(widget);
    case 2: return drag(widget, m_dice.percent(80) ? Qt::RightButton : Qt::MiddleButton);
    default: return m_dice.percent(45) ? drag(widget, Qt::LeftButton) : click(widget);
    }
}

Input RandomInput::pointAtAnyPart(QWidget& window)
{
    QWidget& part = *m_dice.pick(targetsIn(window));
    return part.inherits("QAbstractButton") ? click(part) : pointAt(part);
}

Input RandomInput::anyKey(QWidget& window)
{
    constexpr std::array named{Qt::Key_Return, Qt::Key_Escape,    Qt::Key_Tab,  Qt::Key_Space,
                               Qt::Key_Delete, Qt::Key_Backspace, Qt::Key_Up,   Qt::Key_Down,
                               Qt::Key_Left,   Qt::Key_Right,     Qt::Key_Home, Qt::Key_End,
                               Qt::Key_PageUp, Qt::Key_PageDown};
    if (m_dice.percent(12)) {
        return keyPress(window, Qt::CTRL | (m_dice.percent(70) ? Qt::Key_Z : Qt::Key_Y));
    }
    const Qt::Key key =
        m_dice.percent(50) ? m_dice.pick(named) : static_cast<Qt::Key>(m_dice.between(',', ']'));
    return keyPress(window, modifiers() | key);
}

Input RandomInput::playKey(QWidget& window)
{
    constexpr std::array arrows{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right};
    constexpr std::string_view others = " .,>?12345BCEFGHIKLMOPQRTUVX";
    if (m_dice.percent(50)) {
        const InputEvent step = keyPress(window, m_dice.pick(arrows)).front();
        Input steps(m_dice.between(1, 5), step);
        return steps;
    }
    return keyPress(window, m_dice.percent(35) ? Qt::Key_Return : static_cast<Qt::Key>(m_dice.pick(others)));
}

Input RandomInput::typing(QWidget& window)
{
    const QStringList texts{"",
                            "0",
                            "1",
                            "2",
                            "3",
                            "7",
                            "24",
                            "60",
                            "-1",
                            "1..3",
                            "9..2",
                            "boss",
                            "rat",
                            "wall",
                            "chunks",
                            "boss last",
                            "a, b",
                            "monsters > 3",
                            "uses(",
                            "<b>&%1",
                            "Ünï \"çødé\"",
                            QString(120, 'w')};
    QList<QLineEdit*> fields = window.findChildren<QLineEdit*>();
    fields.removeIf([&window](const QLineEdit* field) {
        return field->window() != &window || !field->isVisible() || !field->isEnabled();
    });
    if (fields.isEmpty()) {
        return anyKey(window);
    }
    QLineEdit* field = m_dice.pick(fields);
    const QString text = m_dice.pick(texts);
    Input input{eventFor(window, QStringLiteral("type '%1' in %2").arg(text, describeWidget(*field)),
                         [guard = QPointer{field}, text](QWindow* /*window*/) {
                             // Leaving the field before may rebuild the form.
                             if (guard != nullptr) {
                                 guard->setFocus();
                             }
                             if (guard != nullptr && guard->hasFocus()) {
                                 guard->selectAll();
                                 QTest::sendKeyEvent(QTest::Click, guard,
                                                     text.isEmpty() ? Qt::Key_Delete : Qt::Key_A, text, {});
                             }
                         })};
    // Sometimes the text is still being typed when something else happens.
    if (m_dice.percent(75)) {
        input.push_back(keyPress(window, Qt::Key_Return).front());
    }
    return input;
}

Input RandomInput::command(QMainWindow& window)
{
    QAction* action = m_dice.pick(commandsAmong(window.menuBar()->actions()));
    if (!action->shortcut().isEmpty()) {
        return keyPress(window, action->shortcut()[0]);
    }
    return {eventFor(window, "menu " + action->iconText(), [guard = QPointer{action}](QWindow* /*window*/) {
        // As with a click, a drag under way or a dialog on top would keep the menu shut.
        if (guard != nullptr && QApplication::mouseButtons() == Qt::NoButton
            && QApplication::activeModalWidget() == nullptr) {
            guard->trigger();
        }
    })};
}

} // namespace mattock::test
