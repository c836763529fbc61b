#pragma once

#include "widgets/canvas/canvas.h"
#include "widgets/play/session/play_session.h"

#include <QAction>

namespace mattock {

/// Shows a designer what the rules see, by asking the rules themselves.
class RuleOverlays : public QObject, public CanvasLayer {
    Q_OBJECT

public:
    RuleOverlays();

    /// One switch for each overlay.
    QList<QAction*> actions() const { return {m_reach, m_sight, m_noise, m_scent, m_minds}; }
    /// The session must outlive the layer's time on a canvas.
    void follow(const PlaySession& session) { m_session = &session; }

    void paint(const Canvas& canvas, QPainter& painter) override;

private:
    const PlaySession* m_session = nullptr;
    QAction* m_reach;
    QAction* m_sight;
    QAction* m_noise;
    QAction* m_scent;
    QAction* m_minds;
};

} // namespace mattock
