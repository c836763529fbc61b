#pragma once

#include "widgets/canvas/canvas.h"
#include "widgets/play/drawing/play_effects.h"
#include "widgets/play/session/play_session.h"

#include <QCoreApplication>

namespace mattock {

/// What is drawn over the picture of a run, for one frame.
class PlayMarks {
    Q_DECLARE_TR_FUNCTIONS(PlayMarks)

public:
    PlayMarks(const PlaySession& session, const Canvas& canvas, const PlayEffects& effects, QPainter& painter)
        : m_session{session},
          m_run{session.run()},
          m_canvas{canvas},
          m_camera{canvas.camera()},
          m_effects{effects},
          m_painter{painter}
    {
    }

    void paintHealth() const;
    void paintPlan() const;
    void paintAim(const Aim& aim) const;
    void paintPointer(Point cell) const;
    void paintLook(Point cell) const;
    void paintSparks() const;
    void paintCaptions() const;
    void paintPrompt() const;

private:
    void label(Point cell, const std::vector<std::string>& lines) const;

    const PlaySession& m_session;
    const Run& m_run;
    const Canvas& m_canvas;
    const Camera& m_camera;
    const PlayEffects& m_effects;
    QPainter& m_painter;
};

} // namespace mattock
