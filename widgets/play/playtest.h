#pragma once

#include "widgets/common/workspace.h"
#include "widgets/play/play_layer.h"
#include "widgets/play/player_panel.h"

#include <QFrame>
#include <QListWidget>

namespace mattock {

/// Borrows a workspace's canvas to play its map, and hands it back exactly as it was.
class Playtest : public QObject {
    Q_OBJECT

public:
    Playtest(Document& document, QWidget& window);

    /// The window takes these over.
    const std::vector<Workspace::Panel>& panels() const { return m_panels; }
    /// Null unless a run is under way.
    const PlaySession* session() const { return m_session.get(); }

    /// Starts afresh, also in the middle of a run. Throws a `Failure` if there is nowhere to stand.
    void start(Workspace& workspace, std::optional<Point> from);
    void stop();
    void toggleHelp();

Q_SIGNALS:
    void startedOrStopped();
    void restartWanted();

private:
    void makeOverlays(QWidget& window);
    void showTurn(const Events& events);
    void log(const std::string& sentence, QPalette::ColorRole role = QPalette::Text);

    Document& m_document;
    std::vector<Workspace::Panel> m_panels;
    PlayerPanel* m_player;
    QListWidget* m_log;
    QFrame* m_help = nullptr;
    QFrame* m_ending = nullptr;
    QLabel* m_verdict = nullptr;

    Workspace* m_workspace = nullptr;
    Canvas::View m_borrowedView;
    std::unique_ptr<PlaySession> m_session;
    std::unique_ptr<PlayLayer> m_layer;
};

} // namespace mattock
