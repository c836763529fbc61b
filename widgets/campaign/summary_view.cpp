#include "widgets/campaign/summary_view.h"

#include "generators/lab/report_bots.h"
#include "model/project/edits/pins.h"
#include "widgets/campaign/summary_table.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"
#include "widgets/lab/charts/depth_charts.h"

#include <QProgressBar>

namespace mattock {

namespace {

QString titleOfSummary(const ReportSummary& people)
{
    const PlayedPack& pack = people.pack;
    return SummaryView::tr("%1 on %2, from %3")
        .arg(qt(pack.campaign), qt(difficultyNames[people.difficulty]),
             pack.name.empty() ? SummaryView::tr("a pack that is not named") : qt(pack.name));
}

QStringList fatesOfTesters(const ReportSummary& people)
{
    QStringList fates;
    for (const TesterSummary& tester : people.testers) {
        fates << (tester.finished ? SummaryView::tr("%1 finished").arg(qt(tester.label))
                                  : SummaryView::tr("%1 stopped at %2")
                                        .arg(qt(tester.label), qt(people.find(tester.lastPlace)->title)));
    }
    return fates;
}

DepthCharts::Contents curvesOfPeople(const ReportSummary& people, const Summary* bots)
{
    using Unit = DepthCharts::Unit;
    using Shape = DepthCharts::Shape;
    const std::vector<DepthBand> bands = bandsOf(bots != nullptr ? *bots : Summary{}, people.deepest());
    const auto tallies = transformed(
        bands, [&people](const DepthBand& band) { return people.between(band.first, band.last); });
    DepthCharts::Contents contents{
        .bands = transformed(bands,
                             [](const DepthBand& band) { return DepthCharts::Band{band.first, band.last}; }),
        .name = SummaryView::tr("People"),
        .otherName = bots != nullptr ? SummaryView::tr("The careful bot") : QString{},
        .remark = bands.empty() ? SummaryView::tr("Nobody entered a dungeon.") : QString{}};
    contents.charts.push_back({SummaryView::tr("Testers this deep"), Unit::Number, Shape::Bars,
                               transformed(bands, [&people](const DepthBand& band) {
                                   return std::optional<double>{people.testersDownTo(band.first)};
                               })});
    const auto add = [&](const QString& title, Unit unit, Shape shape, std::uint64_t VisitTally::* ofPeople,
                         std::uint64_t BotTally::* ofBots) {
        const auto perTry = [ofPeople](const VisitTally& tally) {
            return tally.tries > 0 ? std::optional{tally.perTry(tally.*ofPeople)} : std::nullopt;
        };
        const auto perRun = [ofBots](const BotTally& bot) { return bot.perRun(bot.*ofBots); };
        contents.charts.push_back(
            {title, unit, shape, transformed(tallies, perTry),
             bots != nullptr ? DepthCharts::ofRuns(bands, perRun) : DepthCharts::Values{}});
    };
    add(SummaryView::tr("Deaths per try"), Unit::Share, Shape::Bars, &VisitTally::deaths, &BotTally::deaths);
    add(SummaryView::tr("Turns"), Unit::Number, Shape::Line, &VisitTally::turns, &BotTally::turns);
    add(SummaryView::tr("Damage"), Unit::Number, Shape::Line, &VisitTally::damage, &BotTally::damage);
    add(SummaryView::tr("Hero level"), Unit::Number, Shape::Line, &VisitTally::heroLevel,
        &BotTally::heroLevel);
    return contents;
}

} // namespace

SummaryView::SummaryView(ReportDesk& desk, Document& document)
    : m_desk{desk},
      m_document{document},
      m_choice{new ChoiceField{"summary_choice", tr("The pack and difficulty to sum up")}},
      m_testers{named(makeHint(), "summary_testers", {})},
      m_status{named(makeCaption(), "summary_status", {})},
      m_progress{named(new QProgressBar, "summary_progress", tr("The bot is playing"))},
      m_toggle{makeAction(this, {"summary_bots", tr("Stop the bot"), "stop"}, [this] { toggleBots(); })},
      m_button{makeButton(m_toggle, Qt::ToolButtonTextBesideIcon)},
      m_charts{new DepthCharts{"summary_curves", tr("By depth"), 1}},
      m_table{new SummaryTable},
      m_playing{[this](LatestJob<Summary>::ResultOrProblem result) { receive(std::move(result)); }}
{
    named(this, "report_summary_view", tr("Summary of the reports"))->setAutoFillBackground(true);
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_choice->setMaximumWidth(fontMetrics().averageCharWidth() * 70);
    m_status->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_progress->setRange(0, 0);
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(80, 8);
    m_button->setIconSize({14, 14});
    layOut(this, {8, 6, 8, 6},
           makeColumn({makeRow({m_choice, {m_status, 1}, m_progress, m_button}),
                       m_testers,
                       {m_charts, 2},
                       {m_table, 3}},
                      6));
    connect(&desk, &ReportDesk::listChanged, this, &SummaryView::offerSummaries);
    connect(m_choice, &QComboBox::activated, this, &SummaryView::startOver);
    connect(&document, &Document::changed, this, [this](const Patch& patch) {
        if (changesLevels(patch)) {
            startOver();
        }
    });
    connect(m_table, &QTableWidget::cellActivated, this, &SummaryView::showOnMap);
    connect(m_charts, &DepthCharts::depthsChosen, this, [this](int first) {
        const std::vector<PlaceSummary>& places = people()->places;
        const auto found = std::ranges::find_if(places, [first](const PlaceSummary& each) {
            return each.place.kind == PlaceKind::Dungeon && each.place.number >= first;
        });
        m_table->selectRow(static_cast<int>(found - places.begin()));
    });
}

const ReportSummary* SummaryView::people() const
{
    const int index = m_choice->currentIndex();
    return index >= 0 && index < countOf(m_desk.summaries()) ? &m_desk.summaries()[index] : nullptr;
}

void SummaryView::offerSummaries()
{
    const int all = countOf(m_desk.summaries());
    m_choice->clear();
    for (const ReportSummary& each : m_desk.summaries()) {
        const QString title = titleOfSummary(each);
        m_choice->addItem(all > 1 ? tr("%1 of %2: ").arg(m_choice->count() + 1).arg(all) + title : title);
    }
    startOver();
}

void SummaryView::startOver()
{
    m_playing.cancel();
    m_bots.reset();
    m_state = Bots::Wanted;
    if (isVisible()) {
        sendBots();
    }
}

void SummaryView::sendBots()
{
    const ReportSummary* shown = people();
    if (shown == nullptr) {
        return;
    }
    if (const std::optional<SweepOrder> order = sweepBeside(*shown, m_document.project())) {
        m_state = Bots::Playing;
        m_status->setText(tr("The bot is playing down to depth %1…").arg(order->depth));
        m_playing.start([snapshot = m_document.snapshot(), sweep = *order](const IsCancelled& cancelled) {
            return summaryOfSweep(snapshot->prepared(), sweep, poolWorkers(), {cancelled});
        });
    } else {
        m_state = Bots::Settled;
        m_status->setText(shown->deepest() == 0
                              ? QString{}
                              : tr("No bot plays, as the project has no campaign of this name."));
    }
    display();
}

void SummaryView::receive(LatestJob<Summary>::ResultOrProblem result)
{
    m_state = Bots::Settled;
    if (auto* summary = std::get_if<Summary>(&result)) {
        m_status->setText(
            tr("The bot's figures, from %1 seeds, are in brackets.").arg(summary->careers().heroes));
        m_bots = std::move(*summary);
    } else {
        m_status->setText(tr("No bot plays: %1.").arg(qt(describe(std::get<Problem>(result)))));
    }
    display();
}

void SummaryView::toggleBots()
{
    if (m_state != Bots::Playing) {
        sendBots();
        return;
    }
    m_playing.cancel();
    m_state = Bots::Stopped;
    m_status->clear();
    display();
}

void SummaryView::display()
{
    const ReportSummary* shown = people();
    if (shown == nullptr) {
        return;
    }
    const bool isPlaying = m_state == Bots::Playing;
    m_status->setToolTip(plainTip(m_status->text()));
    m_progress->setVisible(isPlaying);
    m_button->setVisible(m_state != Bots::Settled);
    m_toggle->setText(isPlaying ? tr("Stop the bot") : tr("Send in the bot"));
    m_toggle->setToolTip(m_toggle->text());
    m_toggle->setIcon(icon(isPlaying ? "stop" : "bot"));
    m_button->setAccessibleName(m_toggle->text());

    constexpr int mostNamed = 6;
    const QStringList fates = fatesOfTesters(*shown);
    m_testers->setText(tr("%1, of whom %2 finished: %3%4")
                           .arg(qt(counted(countOf(shown->testers), "tester")),
                                QString::number(shown->finished()),
                                fates.mid(0, mostNamed).join("; ").simplified(),
                                fates.size() > mostNamed ? tr("…") : tr(".")));
    m_testers->setToolTip(plainTip(fates.join('\n')));
    const Summary* bots = m_bots ? &*m_bots : nullptr;
    m_charts->display(curvesOfPeople(*shown, bots));
    m_table->display(*shown, bots);
}

void SummaryView::showOnMap(int row)
{
    if (const ReportSummary* shown = people(); shown != nullptr && row < countOf(shown->places)) {
        const std::vector<ReportDesk::Entry>& entries = m_desk.entries();
        const auto found =
            std::ranges::find(entries, shown->places[row].visits.front(), &ReportDesk::Entry::reported);
        m_desk.choose({static_cast<int>(found - entries.begin())});
    }
}

void SummaryView::showEvent(QShowEvent* /*event*/)
{
    if (m_state == Bots::Wanted) {
        sendBots();
    }
}

void SummaryView::hideEvent(QHideEvent* event)
{
    if (m_state == Bots::Playing && !event->spontaneous()) {
        m_playing.cancel();
        m_state = Bots::Wanted;
    }
}

} // namespace mattock
