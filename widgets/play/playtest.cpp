#include "widgets/play/playtest.h"

#include "model/play/naming.h"
#include "widgets/common/controls.h"
#include "widgets/common/strings.h"
#include "widgets/play/paused_run.h"
#include "widgets/play/play_options.h"
#include "widgets/play/play_view.h"
#include "widgets/play/playtest_bar.h"
#include "widgets/play/rule_overlays.h"
#include "widgets/play/run_figures.h"

#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace mattock {

Playtest::Playtest(Document& document, QWidget& window)
    : m_document{document},
      m_view{std::make_unique<PlayView>(window)},
      m_overlays{std::make_unique<RuleOverlays>()},
      m_bar{new PlaytestBar}
{
    makeActions(window);
    makeEnding(window);
    m_view->setExtraLayers({m_overlays.get()});
    connect(m_view.get(), &PlayView::changed, this, &Playtest::showState);
    connect(&document, &Document::replaced, this, &Playtest::stop);
    showState();
}

Playtest::~Playtest() = default;

const std::vector<Workspace::Panel>& Playtest::panels() const
{
    return m_view->panels();
}

QToolBar& Playtest::bar() const
{
    return *m_bar;
}

const PlaySession* Playtest::session() const
{
    return m_view->session();
}

bool Playtest::isPaused() const
{
    return m_paused != nullptr;
}

void Playtest::makeActions(QWidget& window)
{
    m_pause =
        makeAction(this, {"pause", tr("Pause and &edit"), "paint", {Qt::Key_F8}}, [this] { pause(true); });
    m_resume = makeAction(this, {"resume", tr("&Go on"), "play", {Qt::Key_F8}}, [this] { resume(); });
    m_restart = makeAction(this, {"restart", tr("Start a&gain"), "restart"}, [this] { restart(); });
    m_stop = makeAction(this, {"stop", tr("&Stop"), "stop"}, [this] { stop(); });
    m_save =
        makeAction(this, {"save_replay", tr("Save the &replay…"), "save"}, [this] { Q_EMIT saveWanted(); });
    m_options =
        makeAction(this, {"play_options", tr("&Loadout and options…"), "gear", {Qt::CTRL | Qt::Key_F5}},
                   [this, &window] {
                       if (askForPlayOptions(m_document.content(), window) && session() != nullptr) {
                           restart();
                       }
                   });
    m_bar->addActions(m_overlays->actions());
    m_bar->addSeparator();
    m_bar->addWidget(makeButton(m_pause, Qt::ToolButtonTextBesideIcon));
    m_bar->addActions({m_restart, m_options, m_save});
    for (QToolButton* button : m_bar->findChildren<QToolButton*>()) {
        button->setFocusPolicy(Qt::NoFocus);
    }
}

void Playtest::addTo(QMenu& menu) const
{
    menu.addActions({m_options, m_restart, m_stop, m_pause, m_resume});
    menu.addSeparator();
    menu.addActions(m_bar->winding());
    menu.addAction(m_save);
    menu.addSeparator();
    menu.addMenu(tr("O&verlays"))->addActions(m_overlays->actions());
    menu.addActions(m_view->actions());
}

void Playtest::makeEnding(QWidget& window)
{
    m_ending = named(new QFrame{&window}, "play_ending", tr("The end of the run"));
    m_verdict = named(makeLabel(), "play_verdict", {});
    auto* row = new QHBoxLayout{m_ending};
    row->setContentsMargins(16, 10, 10, 10);
    row->addWidget(m_verdict);
    row->addSpacing(12);
    for (const auto& [text, action] : {std::pair{tr("Rewind (Ctrl+Z)"), m_bar->winding().front()},
                                       {tr("Play again (F5)"), m_restart},
                                       {tr("Back to editing (Esc)"), m_stop}}) {
        auto* button = new QPushButton{text};
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        row->addWidget(button);
    }
    makeFloating(*m_ending);
}

void Playtest::start(Workspace& workspace, std::optional<Point> from, const std::string& lonePiece)
{
    const std::shared_ptr<const Level> level = workspace.level();
    if (!level) {
        throw Failure{"nothing-to-play", tr("there is no map on the canvas to play").toStdString()};
    }
    RunSetup setup{level, m_document.project().content, level->origin.value_or(Origin{}).seed, from};
    PlayOptions::stored().applyTo(setup);
    show(workspace, std::make_unique<PlaySession>(Replay{std::move(setup)}));
    m_lonePiece = lonePiece;
    m_view->say(level->exit() ? tr("Find the stairs down.")
                              : tr("This map has no exit; look around for as long as you like."));
}

void Playtest::watch(Workspace& workspace, const Replay& replay, int step)
{
    show(workspace, std::make_unique<PlaySession>(replay, step));
    m_lonePiece.clear();
    m_view->say(tr("This is a replay. P stops and starts it, and any move takes over."));
    m_view->session()->setWatching(true);
}

void Playtest::restart(std::optional<Point> from)
{
    // The level as it was first played lacks the edits that were made since, so those are played again too.
    Replay replay{session()->timeline().replay().setup};
    const std::vector<ReplayStep> steps = session()->timeline().replay().steps;
    replay.setup.from = from ? from : replay.setup.from;
    PlayOptions::stored().applyTo(replay.setup);
    auto fresh = std::make_unique<PlaySession>(std::move(replay));
    for (const ReplayStep& step : steps) {
        if (const auto* amendment = std::get_if<Amendment>(&step.move);
            amendment != nullptr && !amendment->hero) {
            fresh->amend(*amendment);
        }
    }
    show(*m_workspace, std::move(fresh));
}

void Playtest::show(Workspace& workspace, std::unique_ptr<PlaySession> session)
{
    handBack();
    if (isPaused()) {
        endPause();
    }
    Q_EMIT workspaceWanted(workspace);
    m_workspace = &workspace;
    m_playedWith = m_document.project();
    m_borrowedView = workspace.canvas().view();
    workspace.setPlaying(true);
    m_overlays->follow(*session);
    const auto art = m_document.snapshot()->artOf(themeNameIn(m_playedWith, *session->run().level));
    m_view->start(workspace.canvas(), std::move(session), art);
    workspace.canvas().addOverlay(m_ending, Qt::AlignBottom | Qt::AlignHCenter);
    m_bar->follow(m_view->session());
    showState();
    Q_EMIT modeChanged();
    workspace.canvas().setFocus();
}

std::unique_ptr<PlaySession> Playtest::handBack()
{
    std::unique_ptr<PlaySession> session = m_view->stop();
    if (session) {
        m_bar->follow(nullptr);
        m_workspace->setPlaying(false);
        m_workspace->canvas().setView(m_borrowedView);
    }
    return session;
}

void Playtest::pause(bool toPiece)
{
    std::unique_ptr<PlaySession> session = handBack();
    if (!session) {
        return;
    }
    m_paused = new PausedRun{m_document, std::move(session), m_playedWith, m_lonePiece, {m_resume, m_stop}};
    floatOver(*m_workspace);
    showState();
    Q_EMIT modeChanged();
    const Run& run = m_paused->run().dungeon();
    const Room* room = run.level->roomAt(run.player().at);
    if (toPiece && room != nullptr && m_lonePiece.empty() && m_playedWith.findPiece(room->piece)) {
        Q_EMIT pieceChosen(room->piece, cellInPiece(*room, run.player().at));
    }
}

void Playtest::resume()
{
    if (isPaused()) {
        show(*m_workspace, endPause());
    }
}

std::unique_ptr<PlaySession> Playtest::endPause()
{
    // The button that asked for this belongs to the view, which therefore has to outlive the click.
    PausedRun* paused = std::exchange(m_paused, nullptr);
    paused->hide();
    paused->deleteLater();
    return paused->release();
}

void Playtest::stop()
{
    if (session() == nullptr && !isPaused()) {
        return;
    }
    const bool wasShown = handBack() != nullptr;
    if (isPaused()) {
        endPause();
    }
    showState();
    Q_EMIT modeChanged();
    if (wasShown) {
        m_workspace->canvas().setFocus();
    }
}

void Playtest::floatOver(Workspace& workspace)
{
    if (isPaused() && m_paused->parentWidget() != &workspace.canvas()) {
        workspace.canvas().addOverlay(m_paused, Qt::AlignBottom | Qt::AlignRight);
        m_paused->show();
    }
}

void Playtest::showState()
{
    const bool isShown = session() != nullptr;
    for (QAction* action : QList{m_pause, m_restart, m_save} + m_overlays->actions()) {
        action->setEnabled(isShown);
    }
    m_resume->setEnabled(isPaused());
    m_stop->setEnabled(isShown || isPaused());
    // While editing, Esc has other work to do.
    m_stop->setShortcut(isShown ? QKeySequence{Qt::Key_Escape} : QKeySequence{});
    m_ending->setVisible(isShown && session()->run().over());
    if (isShown) {
        const Run& run = session()->run();
        const QString text =
            run.outcome == Outcome::Exit
                ? tr("You reached the exit in %1 turns,").arg(run.turn)
                : tr("You died after %1 turns (%2),").arg(run.turn).arg(qt(spokenName(run.killer)));
        m_verdict->setText(
            text + '\n'
            + tr("with %1 points and %2 gold.").arg(run.hero.points).arg(run.hero.inventory.gold));
    }
}

} // namespace mattock
