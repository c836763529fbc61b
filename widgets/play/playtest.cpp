#include "widgets/play/playtest.h"

#include "widgets/common/controls.h"
#include "widgets/common/failures.h"
#include "widgets/play/paused_run.h"
#include "widgets/play/play_options.h"
#include "widgets/play/play_view.h"
#include "widgets/play/playtest_bar.h"
#include "widgets/play/rule_overlays.h"
#include "widgets/play/run_ending.h"

#include <QMenu>
#include <QToolButton>

namespace mattock {

namespace {

/// The pointer may be off the map, and a replay can start only on it.
std::optional<Point> startOn(const Level& level, std::optional<Point> pointer)
{
    if (!pointer) {
        return std::nullopt;
    }
    const Size size = level.map.size();
    return Point{std::clamp(pointer->x, 0, size.width - 1), std::clamp(pointer->y, 0, size.height - 1)};
}

} // namespace

Playtest::Playtest(Document& document, QWidget& window)
    : m_document{document},
      m_view{std::make_unique<PlayView>(window)},
      m_overlays{std::make_unique<RuleOverlays>()},
      m_bar{new PlaytestBar}
{
    makeActions(window);
    m_ending = new RunEnding{window, m_bar->winding().front(), m_restart, m_stop};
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
    const auto tryRestart = [this, &window] {
        attempt(window, tr("This cannot be played."), [this] { restart(); });
    };
    m_restart = makeAction(this, {"restart", tr("Start a&gain"), "restart"}, tryRestart);
    m_stop = makeAction(this, {"stop", tr("&Stop"), "stop"}, [this] { stop(); });
    m_save =
        makeAction(this, {"save_replay", tr("Save the &replay…"), "save"}, [this] { Q_EMIT saveWanted(); });
    m_options =
        makeAction(this, {"play_options", tr("&Loadout and options…"), "gear", {Qt::CTRL | Qt::Key_F5}},
                   [this, &window, tryRestart] {
                       if (askForPlayOptions(m_document.content(), window) && session() != nullptr) {
                           tryRestart();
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

void Playtest::start(Workspace& workspace, std::optional<Point> from, const std::string& lonePiece)
{
    const std::shared_ptr<const Level> level = workspace.level();
    if (!level) {
        throw Failure{"nothing-to-play", tr("there is no map on the canvas to play").toStdString()};
    }
    RunSetup setup{level, m_document.project().content, level->origin.value_or(Origin{}).seed,
                   startOn(*level, from)};
    PlayOptions::stored().applyTo(setup, *setup.content);
    show(workspace, std::make_unique<PlaySession>(Replay{std::move(setup)}));
    m_edits = {m_document.project(), lonePiece};
    m_view->say(level->exit() ? tr("Find the stairs down.")
                              : tr("This map has no exit; look around for as long as you like."));
}

void Playtest::watch(Workspace& workspace, const Replay& replay, int step)
{
    show(workspace, std::make_unique<PlaySession>(replay, step));
    m_edits = {m_document.project()};
    m_view->say(tr("This is a replay. P stops and starts it, and any move takes over."));
    m_view->session()->setWatching(true);
}

void Playtest::restart(std::optional<Point> from)
{
    const Project& project = m_document.project();
    const Replay& played = session()->timeline().replay();
    RunSetup setup = played.setup;
    setup.from = from ? startOn(*setup.level, from) : setup.from;
    const bool isEdited = project.content != m_edits.startedWith.content;
    PlayOptions::stored().applyTo(setup, isEdited ? *project.content : *setup.content);
    show(*m_workspace, std::make_unique<PlaySession>(m_edits.restarted(played, std::move(setup), project)));
}

void Playtest::keepEdits()
{
    PlaySession& played = *m_view->session();
    if (!hasEditsAhead(played.timeline())) {
        return;
    }
    if (const Amendment amendment = m_edits.outstanding(played.timeline(), m_document.project());
        !amendment.empty()) {
        played.amend(amendment);
        m_view->say(tr("Your edits apply from here."));
    }
}

void Playtest::show(Workspace& workspace, std::unique_ptr<PlaySession> session)
{
    handBack();
    if (isPaused()) {
        endPause();
    }
    Q_EMIT workspaceWanted(workspace);
    m_workspace = &workspace;
    m_borrowedView = workspace.canvas().view();
    workspace.setPlaying(true);
    m_overlays->follow(*session);
    const auto art = m_document.snapshot()->artOf(session->run().level->theme);
    m_view->start(workspace.canvas(), std::move(session), art);
    workspace.canvas().addOverlay(m_ending, Qt::AlignBottom | Qt::AlignHCenter);
    m_bar->follow(m_view->session());
    connect(m_view->session(), &PlaySession::branching, this, &Playtest::keepEdits);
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
    m_paused = new PausedRun{m_document, std::move(session), m_edits, {m_resume, m_stop}};
    floatOver(*m_workspace);
    showState();
    Q_EMIT modeChanged();
    const Run& run = m_paused->run().dungeon();
    const Room* room = run.level->roomAt(run.player().at);
    if (toPiece && room != nullptr && m_edits.lonePiece.empty()
        && m_document.project().findPiece(room->piece)) {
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
    m_ending->display(isShown ? &session()->run() : nullptr);
}

} // namespace mattock
