#pragma once

#include "widgets/generate/session/generate_session.h"

#include <QLabel>
#include <QMenu>
#include <QSlider>
#include <QTimer>
#include <QToolBar>

namespace mattock {

/// Plays the making of the level step by step, forward and back. The steps are recorded after the level is
/// shown, so they never hold it up.
class StepScrubber : public QToolBar {
    Q_OBJECT

public:
    /// Its commands go into `menu`.
    StepScrubber(GenerateSession& session, QMenu& menu);

    /// The map at the chosen step; null at the last one, which is the level itself.
    const std::shared_ptr<const Map>& map() const { return m_map; }
    void goToEnd();

Q_SIGNALS:
    void moved();

private:
    using Job = LatestJob<std::shared_ptr<Recording>>;

    void record();
    void receive(Job::ResultOrProblem result);
    void showStep(int step);
    void setPlaying(bool playing);

    GenerateSession& m_session;
    QSlider* m_slider;
    QLabel* m_caption;
    QAction* m_play = nullptr;
    QList<QAction*> m_commands;
    QTimer m_player;
    QTimer m_pause;
    std::shared_ptr<Recording> m_recording;
    std::shared_ptr<const Map> m_map;
    Job m_job;
};

} // namespace mattock
