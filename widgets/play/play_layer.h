#pragma once

#include "widgets/canvas/canvas_layer.h"
#include "widgets/play/play_effects.h"
#include "widgets/play/play_session.h"

namespace mattock {

/// Shows a run on a canvas whose scene is the run's level, and plays it from the canvas's keys and clicks.
class PlayLayer : public QObject, public CanvasLayer {
    Q_OBJECT

public:
    PlayLayer(PlaySession& session, Canvas& canvas);

    bool press(Canvas& canvas, const Pointer& pointer) override;
    bool key(Canvas& canvas, const QKeyEvent& event) override;
    void compose(const Canvas& canvas, Frame& frame) override;
    /// The run has its own entities, which move and get taken.
    bool hides(const Entity& /*entity*/) const override { return true; }
    void paint(const Canvas& canvas, QPainter& painter) override;

private:
    void showTurn(const Events& events);
    void tick();
    bool isShown(const Creature& creature) const;
    void paintHealth(const Creature& monster, QPainter& painter) const;
    void paintPointer(const Pointer& pointer, QPainter& painter) const;
    void paintCaptions(QPainter& painter) const;
    QString prompt() const;

    PlaySession& m_session;
    Canvas& m_canvas;
    PlayEffects m_effects;
    QTimer m_frames;
    /// The pointer's route is shown only from its being moved until a key is pressed.
    bool m_pointing = false;
};

} // namespace mattock
