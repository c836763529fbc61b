#pragma once

#include "widgets/canvas/canvas.h"
#include "widgets/play/drawing/play_effects.h"
#include "widgets/play/session/play_session.h"

namespace mattock {

/// Shows a run on a canvas, whose scene it takes over, and plays it from the canvas's keys and clicks.
class PlayLayer : public QObject, public CanvasLayer {
public:
    PlayLayer(PlaySession& session, Canvas& canvas, std::shared_ptr<const ThemeArt> art);

    /// Points the camera at the player, or at the middle of an arena, as far as that keeps the cell that is
    /// looked at in view.
    void followPlayer();

    bool press(Canvas& canvas, const Pointer& pointer) override;
    bool key(Canvas& canvas, const QKeyEvent& event) override;
    void compose(const Canvas& canvas, Frame& frame) override;
    /// The run says what shows.
    bool hides(const Entity& /*entity*/) const override { return true; }
    void paint(const Canvas& canvas, QPainter& painter) override;

protected:
    /// While aiming or looking, Esc belongs to the game and not to the window.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showAfresh();
    void showEvents(const Events& events);
    void reopenDoors(Rect cells);
    void followPointer();

    void tick();

    PlaySession& m_session;
    Canvas& m_canvas;
    std::shared_ptr<const ThemeArt> m_art;
    PlayEffects m_effects;
    QTimer m_frames;
    /// What is under the pointer is named only from its being moved until a key is pressed.
    bool m_pointing = false;
    QPoint m_pointerOnScreen;
};

} // namespace mattock
