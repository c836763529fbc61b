#pragma once

#include "widgets/play/session/play_session.h"
#include "widgets/render/theme_art.h"

#include <QPointer>
#include <QWidget>

namespace mattock {

/// The equipment slots, a place to drop things, and the bag, as one grid for the mouse and the keyboard.
class InventoryGrid : public QWidget {
    Q_OBJECT

public:
    /// Counted in reading order: the slots, then the floor, then the bag.
    using Place = int;
    static constexpr int columns = 8;
    static constexpr Place floor = 7;
    static constexpr Place placeOf(Slot slot) { return static_cast<Place>(slot); }
    static constexpr Place placeOfCell(BagCell cell) { return columns + cell; }

    InventoryGrid();

    void follow(PlaySession& session, std::shared_ptr<const ThemeArt> art);

    Place current() const { return m_current; }
    std::optional<Stack> stackAt(Place place) const;
    /// Its name, and then its facts.
    QStringList describe(Place place) const;
    QRect boxOf(Place place) const;

    /// Uses, equips or puts away what is at the current place.
    void useCurrent();
    void dropCurrent();

Q_SIGNALS:
    void currentChanged();
    /// The keys should go back to the game.
    void done();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    /// Some of a stack, on its way elsewhere. It stays where it is until it is put down.
    struct Held {
        Place from = 0;
        int count = 0;
        /// Where the pointer has dragged it to; nothing for the keyboard.
        std::optional<QPoint> pointer;
    };

    int placeCount() const;
    std::optional<Place> placeAt(QPoint position) const;
    void setCurrent(Place place);
    void pickUp(Place place, Qt::KeyboardModifiers modifiers);
    void transfer(const Held& held, Place to);
    // These are in inventory_painting.cpp.
    void paintPlace(QPainter& painter, Place place) const;
    void paintStack(QPainter& painter, const QRect& box, const Stack& stack) const;

    QPointer<PlaySession> m_session;
    std::shared_ptr<const ThemeArt> m_art;
    Place m_current = columns;
    std::optional<Held> m_held;
    QPoint m_pressedAt;
};

} // namespace mattock
