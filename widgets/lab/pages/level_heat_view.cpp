#include "widgets/lab/pages/level_heat_view.h"

#include "generators/lab/repeated_play.h"
#include "model/game/journey/report.h"
#include "widgets/canvas/canvas.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/fields.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"
#include "widgets/lab/charts/heat_legend.h"
#include "widgets/lab/session/number_text.h"

#include <QMenu>

namespace mattock {

namespace {

constexpr int heatRunsAtATime = 100;
/// So many are played between one picture and the next.
constexpr int heatRunsInBatch = 5;

} // namespace

LevelHeatView::LevelHeatView(LabSession& lab, QMenu& menu)
    : LabPage{lab},
      m_canvas{named(new Canvas, "level_heat_canvas", tr("The level with its heat"))},
      m_legend{new HeatLegend{*m_canvas, "level_heat"}},
      m_controls{new QWidget},
      m_seedField{new TextField{"level_heat_seed", tr("The seed of the level that is played")}},
      m_depthLabel{makeLabel(tr("Depth"))},
      m_depth{makeSpinBox("level_heat_depth", tr("The depth of the level that is played"), 1, limits::depth)},
      m_status{named(makeCaption(), "level_heat_status", {})},
      m_playing{[this](const Job::ResultOrProblem& result) { receive(result); }}
{
    makeControls(menu);
    m_canvas->setLayers({&m_legend->layer()});
    layOut(this, {}, makeColumn({{m_canvas, 1}, m_legend}, 0));
    m_legend->layer().onOpen([this](Point cell) {
        const auto origin =
            m_play ? originOf(cell, *m_play->level(), session().document().project()) : std::nullopt;
        if (origin) {
            Q_EMIT session().pieceChosen(origin->piece, origin->cell);
        }
        return origin.has_value();
    });
    connect(&lab, &LabSession::settingsChanged, this, &LevelHeatView::startOver);
    connect(&lab, &LabSession::searchChanged, this, &LevelHeatView::followSearch);
    startOver();
}

void LevelHeatView::makeControls(QMenu& menu)
{
    m_stopOrGoOn =
        makeAction(this, {"level_heat_go", tr("Stop the heat map's runs, or play more"), "stop"}, [this] {
            m_playing.cancel();
            m_isPlaying = false;
            m_runsWanted = runsPlayed() + (wantsMore() ? 0 : heatRunsAtATime);
            refresh();
        });
    menu.addAction(m_stopOrGoOn);
    m_seedField->setFixedWidth(5 * fontMetrics().height());
    m_depth->setKeyboardTracking(false);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_status->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    layOut(m_controls, {},
           makeRow({makeLabel(tr("Seed")),
                    m_seedField,
                    m_depthLabel,
                    m_depth,
                    {m_status, 1},
                    makeButton(m_stopOrGoOn, Qt::ToolButtonTextBesideIcon)},
                   gap));
    connect(m_seedField, &TextField::edited, this, [this](const QString& text) {
        bool isNumber = false;
        const std::uint64_t typed = text.trimmed().toULongLong(&isNumber);
        if (isNumber) {
            m_seed = typed;
            startOver();
        } else {
            m_seedField->display(QString::number(seed()));
            m_status->setText(tr("A sweep's seeds are whole numbers."));
        }
    });
    connect(m_depth, &QSpinBox::valueChanged, this, &LevelHeatView::startOver);
}

void LevelHeatView::setMeasure(HeatMeasure measure)
{
    m_measure = measure;
    showHeat();
}

void LevelHeatView::followSearch()
{
    const std::vector<const SweepRow*>& matches = session().matches();
    const auto first =
        std::ranges::find_if(matches, [](const SweepRow* row) { return row->playout.has_value(); });
    if (session().searching() && first != matches.end()) {
        const QSignalBlocker quiet{m_depth};
        m_seed = (*first)->seed;
        m_depth->setValue((*first)->depth);
        startOver();
    }
}

void LevelHeatView::startOver()
{
    const LiveSweep* sweep = session().sweep();
    const auto* campaign = sweep != nullptr ? std::get_if<Campaign>(&sweep->order().subject) : nullptr;
    m_playing.cancel();
    m_isPlaying = false;
    m_play.reset();
    m_runsWanted = heatRunsAtATime;
    const QSignalBlocker quiet{m_depth};
    m_depth->setMaximum(campaign != nullptr ? campaign->length : 1);
    m_depth->setVisible(campaign != nullptr);
    m_depthLabel->setVisible(campaign != nullptr);
    m_seedField->display(QString::number(seed()));
    m_canvas->clearScene(tr("This level will be shown here, with the heat of the bot's runs."));
    refresh();
}

void LevelHeatView::refresh()
{
    if (isVisible() && wantsMore() && !m_isPlaying) {
        playOn();
    }
    showHeat();
}

void LevelHeatView::hideEvent(QHideEvent* /*event*/)
{
    m_playing.cancel();
    m_isPlaying = false;
    m_stopOrGoOn->setEnabled(false);
}

void LevelHeatView::playOn()
{
    const LiveSweep* sweep = session().sweep();
    if (sweep == nullptr || !sweep->order().bot) {
        return;
    }
    m_isPlaying = true;
    m_playing.start([before = m_play, snapshot = sweep->snapshot(), order = sweep->order(), chosen = seed(),
                     depth = sweep->order().isCampaign() ? m_depth->value() : sweep->order().depth](
                        const IsCancelled& cancelled) -> std::shared_ptr<const RepeatedPlay> {
        const Watcher watcher{cancelled};
        auto play = before
                        ? std::make_shared<RepeatedPlay>(*before)
                        : std::make_shared<RepeatedPlay>(snapshot->prepared(), order, chosen, depth, watcher);
        for (int run = 0; run < heatRunsInBatch; ++run) {
            play->playOnce(watcher);
        }
        return play;
    });
}

void LevelHeatView::receive(const Job::ResultOrProblem& result)
{
    m_isPlaying = false;
    if (const auto* problem = std::get_if<Problem>(&result)) {
        m_play.reset();
        m_runsWanted = 0;
        m_canvas->clearScene(tr("There is no heat to show: %1.").arg(qt(describe(*problem))));
    } else if (!std::exchange(m_play, std::get<0>(result))) {
        m_canvas->setScene(session().document().snapshot()->sceneOf(m_play->level()));
        m_canvas->fit();
    }
    refresh();
}

std::int64_t LevelHeatView::runsPlayed() const
{
    return m_play ? m_play->heat().visits : 0;
}

void LevelHeatView::showHeat()
{
    m_legend->display({m_play ? m_play->heat() : HeatTally{}, m_measure});
    if (m_isPlaying) {
        m_status->setText(tr("Playing: %1 of %2 runs").arg(countText(runsPlayed()), countText(m_runsWanted)));
    } else if (m_play) {
        m_status->setText(tr("%1 runs: %2 won, %3 died")
                              .arg(countText(runsPlayed()), countText(m_play->wins()),
                                   countText(m_play->heat().total(HeatMeasure::Deaths))));
    } else {
        m_status->clear();
    }
    m_stopOrGoOn->setEnabled(isVisible() && session().sweep() != nullptr);
    m_stopOrGoOn->setIcon(icon(wantsMore() ? "stop" : "play"));
    m_stopOrGoOn->setIconText(wantsMore() ? tr("Stop") : tr("%1 more").arg(heatRunsAtATime));
}

} // namespace mattock
