#pragma once

#include "model/game/journey/heat.h"
#include "widgets/common/document/latest_job.h"
#include "widgets/lab/session/lab_page.h"

class QLabel;
class QMenu;
class QSpinBox;

namespace mattock {

class Canvas;
class HeatLegend;
class RepeatedPlay;
class TextField;

/// One level of the sweep, with the heat of many runs. The bot plays only while this is on show.
class LevelHeatView final : public LabPage {
    Q_OBJECT

public:
    /// Its command goes into `menu`.
    LevelHeatView(LabSession& lab, QMenu& menu);

    /// Those that choose the level and stop the bot, for the page's own bar.
    QWidget* controls() const { return m_controls; }
    void setMeasure(HeatMeasure measure);

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;

private:
    using Job = LatestJob<std::shared_ptr<const RepeatedPlay>>;

    void makeControls(QMenu& menu);
    void followSearch();
    void startOver();
    void playOn();
    void receive(const Job::ResultOrProblem& result);
    void showHeat();
    std::int64_t runsPlayed() const;
    bool wantsMore() const { return runsPlayed() < m_runsWanted; }
    std::uint64_t seed() const { return m_seed.value_or(session().settings().seeds().first); }

    /// Nothing until one has been chosen.
    std::optional<std::uint64_t> m_seed;
    HeatMeasure m_measure = HeatMeasure::Routes;
    /// Null until the first runs are in.
    std::shared_ptr<const RepeatedPlay> m_play;
    std::int64_t m_runsWanted = 0;
    bool m_isPlaying = false;
    Canvas* m_canvas;
    HeatLegend* m_legend;
    QWidget* m_controls;
    TextField* m_seedField;
    QLabel* m_depthLabel;
    QSpinBox* m_depth;
    QLabel* m_status;
    QAction* m_stopOrGoOn = nullptr;
    Job m_playing;
};

} // namespace mattock
