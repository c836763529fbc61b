#include "widgets/play/playtest.h"

#include "widgets/common/controls/strings.h"
#include "widgets/play/ending_panel.h"
#include "widgets/play/paused_run.h"
#include "widgets/play/play_options.h"
#include "widgets/workspace/threat_chooser.h"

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
    : m_document{document}, m_view{window}, m_bar{new PlaytestBar}
{
    makeActions(window);
    m_endingPanel = new EndingPanel{window, m_bar->winding().front(), m_restart, m_stop};
    m_view.setExtraLayers({&m_overlays});
    m_view.setCostOfGivingUp(tr("The run ends here. Rewinding takes it up again."));
    connect(&m_view, &PlayView::changed, this, &Playtest::showState);
    connect(&m_view, &PlayView::changed, this, &Playtest::followFights, Qt::QueuedConnection);
    connect(&document, &Document::changed, this, &Playtest::showState);
    connect(&document, &Document::replaced, this, [this] {
        const bool wasOn = session() != nullptr || isPaused();
        putAway();
        m_lastRun.reset();
        showState();
        if (wasOn) {
            Q_EMIT modeChanged();
        }
    });
    showState();
}

bool Playtest::isPaused() const
{
    return m_paused != nullptr;
}

void Playtest::start(Workspace& workspace, std::optional<Point> from, const std::string& lonePiece)
{
    const std::shared_ptr<const Level> level = workspace.level();
    if (!level) {
        throw Failure{"nothing-to-play", tr("there is no map on the canvas to play").toStdString()};
    }
    RunSetup setup{level, m_document.project().content, level->origin.value_or(Origin{}).seed,
                   startOn(*level, from)};
    if (const auto* chooser = dynamic_cast<const ThreatChooser*>(&workspace)) {
        setup.threat = chooser->threat();
    }
    PlayOptions::stored().applyTo(setup, *setup.content);
    show(workspace, std::make_unique<PlaySession>(Replay{std::move(setup)}));
    m_edits = {m_document.project(), lonePiece};
    m_view.say(level->exit() ? tr("Find the stairs down.")
                             : tr("This map has no exit; look around for as long as you like."));
}

void Playtest::watch(Workspace& workspace, const Replay& replay, int step)
{
    show(workspace, std::make_unique<PlaySession>(replay, step));
    m_edits = {m_document.project()};
    m_view.say(tr("This is a replay. P stops and starts it, and any move takes over."));
    m_view.session()->setWatching(true);
}

void Playtest::restart(std::optional<Point> from)
{
    const Project& project = m_document.project();
    if (!m_edits.misfits(session()->run(), project).empty()) {
        Q_EMIT freshStartWanted(from);
        return;
    }
    const Replay& played = session()->timeline().replay();
    RunSetup setup = played.setup;
    setup.from = from ? startOn(*setup.level, from) : setup.from;
    const bool isEdited = project.content != m_edits.startedWith.content;
    PlayOptions::stored().applyTo(setup, isEdited ? *project.content : *setup.content);
    show(*m_workspace, std::make_unique<PlaySession>(m_edits.restarted(played, std::move(setup), project)));
}

bool Playtest::applyEdits()
{
    const Amendment amendment = m_edits.outstanding(session()->timeline(), m_document.project());
    if (!amendment.empty()) {
        m_view.session()->amend(amendment);
    }
    return !amendment.empty();
}

void Playtest::keepEdits()
{
    if (hasEditsAhead(session()->timeline()) && applyEdits()) {
        m_view.say(tr("Your edits apply from here."));
    }
}

/// Creatures that were painted during a planned fight have waited for its end.
void Playtest::followFights()
{
    if (session() == nullptr) {
        return;
    }
    const bool isInFight = session()->run().arena.has_value();
    if (std::exchange(m_wasInFight, isInFight) && !isInFight && session()->timeline().atEnd()) {
        applyEdits();
    }
}

void Playtest::tellOfMisfits()
{
    if (const auto names = m_edits.misfits(session()->run(), m_document.project()); !names.empty()) {
        m_view.say(tr("A run cannot follow a piece that is resized, renamed or deleted: %1. F5 plays the "
                      "map as it is now.")
                       .arg(qt(listed(names))));
    }
}

void Playtest::show(Workspace& workspace, std::unique_ptr<PlaySession> session)
{
    putAway();
    Q_EMIT workspaceWanted(workspace);
    m_workspace = &workspace;
    m_borrowedView = workspace.canvas().view();
    workspace.setPlaying(true);
    m_overlays.follow(*session);
    m_wasInFight = session->run().arena.has_value();
    const auto art = m_document.snapshot()->artOf(session->run().level->theme);
    m_view.start(workspace.canvas(), std::move(session), art);
    workspace.canvas().addOverlay(m_endingPanel, Qt::AlignBottom | Qt::AlignHCenter);
    m_bar->follow(m_view.session());
    connect(m_view.session(), &PlaySession::branching, this, &Playtest::keepEdits);
    showState();
    Q_EMIT modeChanged();
    workspace.canvas().setFocus();
}

std::unique_ptr<PlaySession> Playtest::handBack()
{
    std::unique_ptr<PlaySession> session = m_view.stop();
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
        tellOfMisfits();
    }
}

void Playtest::goBackToLastRun()
{
    if (std::optional<LastRun> last = std::exchange(m_lastRun, std::nullopt)) {
        show(*last->workspace, std::make_unique<PlaySession>(std::move(last->timeline)));
        m_edits = std::move(last->edits);
        applyEdits();
        tellOfMisfits();
    }
}

bool Playtest::putAway()
{
    const std::unique_ptr<PlaySession> ended = isPaused() ? endPause() : handBack();
    const auto isAction = [](const ReplayStep& step) { return std::holds_alternative<Action>(step.move); };
    if (!ended || std::ranges::none_of(ended->timeline().replay().steps, isAction)) {
        return false;
    }
    m_lastRun = LastRun{ended->timeline(), m_edits, m_workspace};
    return true;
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
    const bool wasShown = session() != nullptr;
    const bool isKept = putAway();
    showState();
    Q_EMIT modeChanged();
    if (isKept) {
        Q_EMIT setAside();
    }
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

} // namespace mattock
