#include "widgets/player/player_window.h"

#include "model/game/journey/open_sites.h"
#include "widgets/canvas/canvas.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/screen_fit.h"
#include "widgets/play/sound/play_sounds.h"
#include "widgets/player/note_box.h"
#include "widgets/player/place_names.h"
#include "widgets/player/title_page.h"

#include <QKeyEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QStackedWidget>

namespace mattock {

PlayerWindow::PlayerWindow(Pack pack)
    : m_playable{std::make_shared<const Playable>(std::move(pack))},
      m_pages{new QStackedWidget},
      m_canvas{named(new Canvas, "player_canvas", tr("Game"))},
      m_view{*this},
      m_play{m_playable, m_view, *m_canvas},
      m_title{new TitlePage{m_playable, m_play.visits()}},
      m_situation{new SituationPanel{m_play}},
      m_sites{new SiteList{m_play}},
      m_marks{m_play, *m_situation, *m_sites},
      m_note{new NoteBox},
      m_bar{makeToolBar("player_bar", tr("Game"))},
      m_where{named(makeLabel(), "player_place", {})}
{
    // Qt would read [*] in a title as the place for its mark of changes.
    setWindowTitle(tr("%1 – Mattock").arg(qt(m_play.itinerary().shownName()).remove("[*]")));
    setContextMenuPolicy(Qt::NoContextMenu);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    resize(usualSizeOf(*this));
    m_pages->addWidget(m_title);
    m_pages->addWidget(m_canvas);
    setCentralWidget(m_pages);
    for (const Workspace::Panel& panel : m_view.panels()) {
        addDockWidget(panel.area, panel.dock);
    }
    addDockWidget(Qt::LeftDockWidgetArea, m_sites);
    addCommands();
    addOverlays();

    connect(m_title, &TitlePage::startWanted, this, &PlayerWindow::start);
    connect(m_title, &TitlePage::continueWanted, this,
            [this] { m_play.resume(m_saved.value_or(Journey{})); });
    connect(&m_play, &JourneyPlay::arrived, this, &PlayerWindow::showGame);
    connect(&m_play, &JourneyPlay::failed, this, &PlayerWindow::say);
    showTitlePage();
}

PlayerWindow::~PlayerWindow()
{
    // Qt would delete the widgets only after the members that they refer to have gone.
    try {
        m_view.stop();
    } catch (const std::exception& error) {
        qWarning("%s", error.what());
    }
    delete m_sites;
    delete m_situation;
    delete m_title;
}

PlayerWindow& PlayerWindow::open(Pack pack)
{
    auto* window = new PlayerWindow{std::move(pack)};
    window->setAttribute(Qt::WA_DeleteOnClose);
    showWithinScreen(*window);
    window->activateWindow();

    return *window;
}

void PlayerWindow::addCommands()
{
    QAction* levels = makeAction(this, {"player_levels_again", tr("Back to the levels"), "previous"},
                                 [this] { showTitlePage(); });
    levels->setIconText(tr("Levels"));
    QAction* note = makeAction(this, {"player_note", tr("Pin a note"), "note", {Qt::Key_N}}, [this] {
        m_view.session()->interrupt();
        m_note->ask();
    });
    QAction* save =
        makeAction(this, {"player_save", tr("Save the run"), "save", {QKeySequence::Save}}, [this] {
            if (m_play.save()) {
                say(tr("The run is saved. Open this again to continue it."));
            }
        });
    m_report = makeAction(this, {"player_report", tr("Save report…"), "report", {Qt::CTRL | Qt::Key_R}},
                          [this] { saveReport(); });
    m_clear = makeAction(this, {"player_clear_report", tr("Clear the report…")}, [this] { clearReport(); });
    QMenu* game = menuBar()->addMenu(tr("&Game"));
    game->addActions({note, save, m_report, m_clear, levels});
    game->addSeparator();
    game->addAction(m_view.sounds().muteAction());
    game->addSeparator();
    game->addAction(
        makeAction(this, {"player_close", tr("Close"), {}, {QKeySequence::Close}}, [this] { close(); }));
    QMenu* playMenu = menuBar()->addMenu(tr("&Play"));
    m_chooseSite = makeAction(this, {"player_sites", tr("Choose a &site"), "map", {Qt::Key_T}}, [this] {
        (m_sites->isVisible() && !m_sites->hasFocus() ? static_cast<QWidget*>(m_sites) : m_canvas)
            ->setFocus();
    });
    playMenu->addAction(m_chooseSite);
    playMenu->addActions(m_view.actions());
    m_inGameOnly = {levels, note, save, m_chooseSite, playMenu->menuAction()};

    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    m_where->setFont(bold);
    m_where->setContentsMargins(10, 0, 0, 0);
    m_bar->addWidget(makeButton(levels, Qt::ToolButtonTextBesideIcon));
    m_bar->addWidget(m_where);
    m_bar->addWidget(makeSpacer());
    for (QAction* action : {note, save, m_report}) {
        QToolButton* button = makeButton(action, Qt::ToolButtonTextBesideIcon);
        button->setFocusPolicy(Qt::TabFocus);
        m_bar->addWidget(button);
    }
    addToolBar(m_bar);
}

void PlayerWindow::addOverlays()
{
    m_canvas->addOverlay(m_situation, Qt::AlignTop | Qt::AlignLeft);
    m_canvas->addOverlay(m_note, Qt::AlignBottom | Qt::AlignHCenter);
    m_view.setExtraLayers({&m_marks});
    m_view.setCostOfGivingUp(
        tr("You lose all that you have gained on this map, and go on as you were when you "
           "arrived. It does not count as a death."));
    connect(m_sites, &SiteList::done, m_canvas, qOverload<>(&QWidget::setFocus));
    connect(m_situation, &SituationPanel::done, m_canvas, qOverload<>(&QWidget::setFocus));
    connect(m_situation, &SituationPanel::dealt, this, &PlayerWindow::say);
    connect(m_situation, &SituationPanel::reportWanted, m_report, &QAction::trigger);
    connect(m_note, &NoteBox::closed, m_canvas, qOverload<>(&QWidget::setFocus));
    connect(m_note, &NoteBox::written, this, [this](const QString& text) {
        say(tr("Note pinned: %1").arg(text));
        m_play.pin(text.toStdString());
        m_hasUnreportedNotes = true;
        m_canvas->update();
    });
}

void PlayerWindow::start(std::optional<int> dungeon)
{
    const QString loss =
        m_saved
            ? tr("This gives up your saved run (%1).").arg(titleOf(m_saved->visit.place, m_play.itinerary()))
            : tr("This gives up your saved run.");
    QMessageBox question{QMessageBox::Question, tr("Start a new run"), loss,
                         QMessageBox::Ok | QMessageBox::Cancel, this};
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::Cancel);
    if (m_play.hasSavedRun() && question.exec() != QMessageBox::Ok) {
        return;
    }
    m_play.begin(dungeon, m_title->difficulty());
}

void PlayerWindow::showTitlePage()
{
    m_title->say({});
    setInGame(false);
    m_play.stop();
    m_saved.reset();
    try {
        m_saved = m_play.savedJourney();
    } catch (const Failure& failure) {
        say(tr("The saved run cannot go on: %1.").arg(qt(failure.what())));
    }
    m_title->offerToContinue(m_saved);
    m_title->turnTo(m_saved ? m_saved->visit.place : Place{});
    m_title->setFocus();
}

void PlayerWindow::showGame()
{
    const Itinerary& itinerary = m_play.itinerary();
    const Journey& journey = m_play.journey();
    const Place place = journey.visit.place;
    const QString title = titleOf(place, itinerary);
    m_where->setText(withDifficulty(
        place.kind == PlaceKind::Dungeon ? tr("%1 of %2").arg(title).arg(countOf(itinerary.dungeons)) : title,
        journey, itinerary));
    setInGame(true);
    m_chooseSite->setVisible(m_sites->open().size() > 1);
    if (place.kind == PlaceKind::Land) {
        say(tr("%1 Water and mountains are slow going.")
                .arg(qt(describeOpenSites(itinerary.land(place.number), journey))));
    } else {
        say(place == villagePlace ? tr("Follow the signs. The stairs lead to %1.")
                                        .arg(qt(nameOfWayTo(journey.nextDungeon, itinerary)))
                                  : tr("Find the stairs down. N pins a note for the designer."));
    }
    m_canvas->setFocus();
}

void PlayerWindow::setInGame(bool inGame)
{
    const bool enters = inGame && m_pages->currentWidget() != m_canvas;
    m_pages->setCurrentIndex(inGame ? 1 : 0);
    m_bar->setVisible(inGame);
    m_note->hide();
    for (QAction* action : {m_report, m_clear}) {
        action->setEnabled(inGame || !m_play.visits().empty());
    }
    for (QAction* action : std::as_const(m_inGameOnly)) {
        action->setEnabled(inGame);
    }
    for (const auto& [dock, area, size] : m_view.panels()) {
        dock->setVisible(inGame);
        if (enters) {
            const bool isBelow = area == Qt::BottomDockWidgetArea;
            resizeDocks({dock}, {isBelow ? size.height() : size.width()},
                        isBelow ? Qt::Vertical : Qt::Horizontal);
        }
    }
}

void PlayerWindow::say(const QString& sentence)
{
    if (m_pages->currentWidget() == m_canvas) {
        m_view.say(sentence);
    } else {
        m_title->say(sentence);
    }
}

void PlayerWindow::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && m_play.playing() && !m_situation->dismiss()) {
        showTitlePage();
    }
}

} // namespace mattock
