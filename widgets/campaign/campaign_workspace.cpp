#include "widgets/campaign/campaign_workspace.h"

#include "generators/campaign/campaign_levels.h"
#include "model/game/content/game_presence.h"
#include "widgets/campaign/campaign_bar.h"
#include "widgets/campaign/campaign_timeline.h"
#include "widgets/campaign/pages/campaign_pages.h"
#include "widgets/campaign/pages/report_page.h"
#include "widgets/campaign/report_heat.h"
#include "widgets/campaign/summary_view.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/failures.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/sentence_list.h"
#include "widgets/common/controls/strings.h"
#include "widgets/player/player_window.h"

#include <QFileDialog>
#include <QGridLayout>
#include <QListWidget>
#include <QMenu>
#include <QScopedValueRollback>
#include <QTabWidget>

#include <fmt/core.h>

namespace mattock {

CampaignWorkspace::CampaignWorkspace(Document& document)
    : Workspace{tr("&Campaign")},
      m_session{document},
      m_landMarks{m_session},
      m_reports{document},
      m_reportMarks{m_reports},
      m_pages{named(new QTabWidget, "campaign_pages", tr("Parts of the campaign"))},
      m_timeline{new CampaignTimeline{m_session}},
      m_summary{new SummaryView{m_reports, document}}
{
    canvas().setObjectName("campaign_canvas");
    auto* bar = new CampaignBar{m_session, menu()};
    addPlaceCommands(*bar);
    addPanel(makeDock("campaign_dock", tr("Campaign"), makePanel()), Qt::LeftDockWidgetArea, {330, 500});
    auto* middle = new QGridLayout;
    middle->addWidget(m_reportHeat, 0, 0);
    middle->addWidget(m_summary, 0, 0);
    arrange(bar, layOut(new QWidget, {}, middle));
    m_summary->hide();
    m_summary->raise();
    addPanel(makeDock("timeline_dock", tr("Timeline"), m_timeline), Qt::BottomDockWidgetArea, {800, 250});
    menu().addSeparator();
    menu().addAction(makeAction(
        this, {"timeline_closer", tr("Stretch the timeline"), "zoom-in", {Qt::ALT | Qt::Key_Equal}},
        [this] { m_timeline->zoomBy(1); }));
    menu().addAction(makeAction(
        this, {"timeline_further", tr("Shrink the timeline"), "zoom-out", {Qt::ALT | Qt::Key_Minus}},
        [this] { m_timeline->zoomBy(-1); }));

    connect(m_timeline, &CampaignTimeline::stageClicked, this, [this] { turnTo(Page::Stages); });
    connect(m_timeline, &CampaignTimeline::placeClicked, this, &CampaignWorkspace::turnToPlace);
    connect(m_timeline, &CampaignTimeline::openWanted, this, &CampaignWorkspace::open);
    connect(&m_session, &CampaignSession::levelMade, this, &CampaignWorkspace::restoreCanvas);
    connect(&m_session, &CampaignSession::placeChosen, &canvas(), &Canvas::fit);
    connect(&m_session, &CampaignSession::placeChosen, this, [this] {
        if (showsReport() && !m_followsReport) {
            turnToPlace();
        }
    });
    connect(&m_session, &CampaignSession::attentionWanted, this, &Workspace::attentionWanted);
    m_timeline->setMinimumHeight(9 * fontMetrics().height());
    m_session.choose(0);
}

QWidget* CampaignWorkspace::makePanel()
{
    m_pages->setDocumentMode(true);
    m_pages->tabBar()->setDrawBase(false);
    m_pages->tabBar()->setExpanding(true);
    m_pages->addTab(CampaignPages::general(m_session, menu()), tr("General"));
    menu().addSeparator();
    m_pages->addTab(CampaignPages::level(m_session, menu()), tr("Level"));
    menu().addSeparator();
    m_pages->addTab(CampaignPages::stages(m_session, menu()), tr("Stages"));
    m_pages->addTab(CampaignPages::lands(m_session, menu()), tr("Lands"));
    m_pages->addTab(CampaignPages::village(m_session), tr("Village"));
    addReportPage();
    const auto offerPlaces = [this] {
        const Campaign* campaign = m_session.campaign();
        const bool hasGame = usesBuiltInGame(m_session.document().content());
        m_pages->setTabVisible(static_cast<int>(Page::Lands),
                               hasGame || (campaign != nullptr && !campaign->lands.empty()));
        m_pages->setTabVisible(static_cast<int>(Page::Village),
                               hasGame || (campaign != nullptr && campaign->village));
    };
    connect(&m_session, &CampaignSession::changed, this, offerPlaces);
    offerPlaces();
    // A page shows the map that it is about.
    connect(m_pages, &QTabWidget::currentChanged, this, [this](int index) {
        const std::map<Page, Place> subjects{{Page::Level, {PlaceKind::Dungeon, m_session.depth()}},
                                             {Page::Lands, {PlaceKind::Land, m_session.landIndex() + 1}},
                                             {Page::Village, villagePlace}};
        if (const auto subject = subjects.find(static_cast<Page>(index));
            subject != subjects.end() && subject->second != m_session.place()) {
            m_session.show(subject->second);
        }
        restoreCanvas();
    });
    return layOut(new QWidget, {}, makeColumn({{m_pages, 1}, makeProblemList()}));
}

void CampaignWorkspace::addReportPage()
{
    menu().addSeparator();
    auto* page = new ReportPage{m_reports, menu()};
    m_pages->addTab(page, tr("Reports"));
    m_reportHeat = new ReportHeat{m_reports, m_session.document(), canvas(), menu()};
    connect(m_reportHeat, &ReportHeat::layerChanged, this, &CampaignWorkspace::restoreCanvas);
    m_summarySwitch = &page->summarySwitch();
    connect(m_reportHeat, &ReportHeat::layerChanged, this, [this] { m_summarySwitch->setChecked(false); });
    connect(m_summarySwitch, &QAction::triggered, this, [this] { turnTo(Page::Reports); });
    connect(m_summarySwitch, &QAction::toggled, this, &CampaignWorkspace::restoreCanvas);
    connect(page, &ReportPage::replayChosen, this, &Workspace::replayChosen);
    connect(&m_reports, &ReportDesk::pieceChosen, this, &Workspace::pieceChosen);
    connect(&m_reports, &ReportDesk::failed, this, [this] { turnTo(Page::Reports); });
    connect(&m_reports, &ReportDesk::routesTraced, &canvas(), qOverload<>(&QWidget::update));
    connect(&m_reports, &ReportDesk::choiceChanged, this, [this] {
        if (const ReportDesk::Entry* entry = m_reports.chosen()) {
            const QScopedValueRollback following{m_followsReport, true};
            turnTo(Page::Reports);
            m_session.showIn(entry->campaign, entry->reported->visit.place);
        }
        restoreCanvas();
        if (showsReport()) {
            canvas().pointAt(m_reports.chosenCell());
        }
    });
}

QWidget* CampaignWorkspace::makeProblemList()
{
    QListWidget* list = makeSentenceList("campaign_problems", tr("Problems of the campaign"));
    list->setMaximumHeight(7 * fontMetrics().lineSpacing());
    connect(&m_session, &CampaignSession::surveyed, list, [this, list] {
        list->clear();
        for (const Problem& problem : m_session.problems()) {
            list->addItem(
                new QListWidgetItem{severityIcon(problem.severity), capitalised(qt(problem.message))});
        }
        list->setVisible(list->count() > 0);
    });
    const auto follow = [this](const QModelIndex& row) {
        goToCause(Problem{m_session.problems().at(row.row())});
    };
    connect(list, &QListWidget::clicked, this, follow);
    connect(list, &QListWidget::activated, this, follow);
    return list;
}

void CampaignWorkspace::addPlaceCommands(QToolBar& bar)
{
    QAction* edit = makeAction(this, {"campaign_open", tr("Open this level"), "generate", {Qt::Key_O}},
                               [this] { open(); });
    edit->setIconText(tr("Open"));
    QAction* whole = makeAction(this, {"campaign_play", tr("Play the campaign"), "campaign", {Qt::Key_F7}},
                                [this] { playCampaign(std::nullopt); });
    whole->setIconText(tr("Play campaign"));
    QAction* onward =
        makeAction(this, {"campaign_play_on", tr("Play the campaign from this depth"), "footsteps"},
                   [this] { playCampaign(m_session.depth()); });
    onward->setIconText(tr("From here"));
    bar.addWidget(makeSpacer());
    for (QAction* action : {edit, onward, whole}) {
        connect(&m_session, &CampaignSession::changed, action,
                [this, action] { action->setEnabled(m_session.campaign() != nullptr); });
        bar.addWidget(makeButton(action, Qt::ToolButtonTextBesideIcon));
        menu().addAction(action);
    }
    menu().addAction(makeAction(this, {"pack_play", tr("Play a pack…"), "open"}, [this] { playPack(); }));
}

void CampaignWorkspace::playCampaign(std::optional<int> dungeon)
{
    attempt(*this, tr("The campaign cannot be played."), [&] {
        const Project& project = m_session.document().project();
        Itinerary itinerary = itineraryOf(*m_session.campaign(), project, m_session.difficulty());
        std::string identity = fmt::format(
            "{:016x}", hashText(fmt::format("{}/{}/{}", m_session.document().folder().toStdString(),
                                            itinerary.name, difficultyNames[itinerary.difficulty])));
        PlayerWindow& player = PlayerWindow::open(
            {std::move(itinerary), project.themes, std::move(identity), {m_session.document().folder()}});
        if (dungeon) {
            player.start(dungeon);
        }
    });
}

void CampaignWorkspace::playPack()
{
    const QString file = QFileDialog::getOpenFileName(this, tr("Play a pack"), m_session.document().folder(),
                                                      tr("Level packs (*.levelpack);;All files (*)"));
    if (!file.isEmpty()) {
        attempt(*this, tr("The pack could not be opened."), [&file] { PlayerWindow::open(openPack(file)); });
    }
}

bool CampaignWorkspace::showsReport() const
{
    return m_reports.chosen() != nullptr && m_pages->currentIndex() == static_cast<int>(Page::Reports);
}

void CampaignWorkspace::turnTo(Page page)
{
    m_pages->setCurrentIndex(static_cast<int>(page));
}

void CampaignWorkspace::turnToPlace()
{
    turnTo(std::array{Page::Level, Page::Lands, Page::Village}.at(
        static_cast<std::size_t>(m_session.place().kind)));
}

void CampaignWorkspace::open()
{
    const Campaign& campaign = *m_session.campaign();
    const Place place = m_session.place();
    const std::vector<MadeLand>& lands = m_session.survey().lands;
    const PlannedLevel* planned =
        place.kind == PlaceKind::Dungeon ? m_session.plannedAt(place.number) : nullptr;
    if (const auto& village = campaign.village; village && place == villagePlace) {
        Q_EMIT pieceChosen(village->piece, std::nullopt);
    } else if (place.kind == PlaceKind::Land && place.number <= countOf(lands)) {
        Q_EMIT levelChosen(lands[place.number - 1].order);
    } else if (planned != nullptr && planned->piece) {
        Q_EMIT pieceChosen(planned->piece->name, std::nullopt);
    } else if (planned != nullptr) {
        Q_EMIT levelChosen(planned->order);
    }
}

std::shared_ptr<const Level> CampaignWorkspace::level() const
{
    return showsReport() ? m_reports.chosen()->level() : m_session.level();
}

int CampaignWorkspace::threat() const
{
    if (showsReport()) {
        return m_reports.chosen()->reported->visit.replay.setup.threat;
    }
    const Campaign* campaign = m_session.campaign();
    return campaign != nullptr ? campaign->threats[m_session.difficulty()] : 100;
}

void CampaignWorkspace::restoreCanvas()
{
    m_reportHeat->setOffered(showsReport() && !playing());
    m_summary->setVisible(!playing() && showsReport() && m_summarySwitch->isChecked());
    if (playing()) {
        return;
    }
    CanvasLayer* heat = m_reportHeat->layer();
    m_reportMarks.setRoutesVisible(heat == nullptr);
    if (heat != nullptr) {
        canvas().setLayers({heat, &m_reportMarks});
    } else {
        canvas().setLayers({showsReport() ? static_cast<CanvasLayer*>(&m_reportMarks) : &m_landMarks});
    }
    if (const auto shown = level()) {
        canvas().setScene(m_session.document().snapshot()->sceneOf(shown));
    } else {
        canvas().clearScene(m_session.failure());
    }
}

void CampaignWorkspace::showEvent(QShowEvent* /*event*/)
{
    m_session.setActive(true);
}

void CampaignWorkspace::hideEvent(QHideEvent* /*event*/)
{
    m_session.setActive(false);
}

} // namespace mattock
