#pragma once

#include "model/game/replay/run_edits.h"
#include "widgets/play/drawing/rule_overlays.h"
#include "widgets/play/play_view.h"
#include "widgets/play/playtest_bar.h"
#include "widgets/workspace/workspace.h"

#include <QPointer>

class QMenu;

namespace mattock {

class PausedRun;
class EndingPanel;

/// Borrows a workspace's canvas to play its map with a designer's instruments, and hands it back exactly as
/// it was.
class Playtest : public QObject {
    Q_OBJECT

public:
    Playtest(Document& document, QWidget& window);

    /// The window takes these over.
    const std::vector<Workspace::Panel>& panels() const { return m_view.panels(); }
    QToolBar& bar() const { return *m_bar; }
    /// Adds all but the commands that start a run.
    void addTo(QMenu& menu) const;
    QAction* stopAction() const { return m_stop; }

    /// Null unless a run is on the canvas.
    const PlaySession* session() const { return m_view.session(); }
    bool isPaused() const;

    /// Starts afresh, also in the middle of a run. `lonePiece` names the piece that the workspace's level is,
    /// if it is one. Both throw a `Failure` if there is nothing to play or nowhere to stand.
    void start(Workspace& workspace, std::optional<Point> from, const std::string& lonePiece);
    void watch(Workspace& workspace, const Replay& replay, int step);
    /// With the same level and the edits made since; from where it began before, unless `from` is given.
    /// Throws as `start` does.
    void restart(std::optional<Point> from = std::nullopt);
    /// Hands the canvas back and keeps the run. `toPiece` asks for the piece in which the player stands.
    void pause(bool toPiece);
    void resume();
    /// Ends the run, paused or not.
    void stop();
    /// However a run was ended or replaced, the last one in which anything was done can be taken up again. A
    /// run under way takes its place.
    void goBackToLastRun();
    /// A paused run floats over whichever workspace is in use.
    void floatOver(Workspace& workspace);

Q_SIGNALS:
    void modeChanged();
    /// A run goes on in this workspace, which must come to the front.
    void workspaceWanted(mattock::Workspace& workspace);
    /// The piece in which the player stood when the run was paused.
    void pieceChosen(const std::string& piece, std::optional<mattock::Point> cell);
    void saveWanted();
    /// A run has been stopped, and is now the last run.
    void setAside();
    /// The run's level no longer fits its pieces, so starting again takes the map on the canvas.
    void freshStartWanted(std::optional<mattock::Point> from);

private:
    struct LastRun {
        Timeline timeline;
        RunEdits edits;
        Workspace* workspace = nullptr;
    };

    void makeActions(QWidget& window);
    /// Brings the run on the canvas up to the project. False if there was nothing to apply.
    bool applyEdits();
    void keepEdits();
    void followFights();
    void tellOfMisfits();
    /// Takes the run away, shown or paused. True if it is kept as the last run.
    bool putAway();
    void show(Workspace& workspace, std::unique_ptr<PlaySession> session);
    std::unique_ptr<PlaySession> handBack();
    std::unique_ptr<PlaySession> endPause();
    void showState();

    Document& m_document;
    PlayView m_view;
    RuleOverlays m_overlays;
    PlaytestBar* m_bar;
    QAction* m_pause = nullptr;
    QAction* m_resume = nullptr;
    QAction* m_restart = nullptr;
    QAction* m_stop = nullptr;
    QAction* m_goBack = nullptr;
    QAction* m_save = nullptr;
    QAction* m_options = nullptr;
    QPointer<EndingPanel> m_endingPanel;
    QPointer<PausedRun> m_paused;

    Workspace* m_workspace = nullptr;
    Canvas::View m_borrowedView;
    RunEdits m_edits;
    bool m_wasInFight = false;
    std::optional<LastRun> m_lastRun;
};

} // namespace mattock
