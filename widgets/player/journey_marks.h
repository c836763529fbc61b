#pragma once

#include "widgets/canvas/canvas_layer.h"
#include "widgets/player/site_list.h"
#include "widgets/player/situation_panel.h"

#include <QDeadlineTimer>

namespace mattock {

/// Over a run, marks the player's notes and points the way to the open sites. It also gives Enter to the
/// situation panel, and holds the keys for a moment on slow ground.
class JourneyMarks : public QObject, public CanvasLayer {
    Q_OBJECT

public:
    JourneyMarks(JourneyPlay& play, SituationPanel& panel, const SiteList& sites);

    bool press(Canvas& /*canvas*/, const Pointer& /*pointer*/) override { return m_play.busy(); }
    bool key(Canvas& canvas, const QKeyEvent& event) override;
    void paint(const Canvas& canvas, QPainter& painter) override;

private:
    void paintSites(const Canvas& canvas, QPainter& painter) const;

    JourneyPlay& m_play;
    SituationPanel& m_panel;
    const SiteList& m_sites;
    QDeadlineTimer m_toil;
};

} // namespace mattock
