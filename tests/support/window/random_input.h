#pragma once

#include "model/grid/rng.h"

#include <QMainWindow>

#include <deque>
#include <functional>

namespace mattock::test {

/// One mouse or key event. They are sent one at a time, because any of them may open a menu or a dialog.
struct InputEvent {
    /// Empty for those that only finish what another began.
    QString description;
    std::function<void()> send;
};

using Input = std::deque<InputEvent>;

Input keyPress(QWidget& window, QKeyCombination key);

/// Thinks of things that a user could do to a window, whether or not they make sense.
class RandomInput {
public:
    explicit RandomInput(Rng dice) : m_dice{dice} {}

    /// A click, a double click, a drag or a turn of the wheel.
    Input pointAt(QWidget& widget);
    Input pointAtAnyPart(QWidget& window);
    Input click(QWidget& widget);
    Input anyKey(QWidget& window);
    /// A few steps in one direction, or another key that a player would press.
    Input playKey(QWidget& window);
    /// Replaces the text of one of the window's fields.
    Input typing(QWidget& window);
    /// Any enabled entry of the menu bar, by its key if it has one.
    Input command(QMainWindow& window);

private:
    QPoint placeIn(const QWidget& widget);
    Qt::KeyboardModifiers modifiers();
    Input drag(QWidget& widget, Qt::MouseButton button);
    Input wheel(QWidget& widget);

    Rng m_dice;
};

} // namespace mattock::test
