#pragma once

#include "widgets/play/playtest.h"

namespace mattock {

/// Starts playtests, and opens and saves their replays.
class PlayCommands : public QObject {
    Q_OBJECT

public:
    PlayCommands(const Document& document, Playtest& playtest, QWidget& window,
                 std::function<Workspace&()> workspace);

    /// For the Play menu. The first is Play itself.
    QList<QAction*> actions() const { return m_actions; }
    /// Plays the map on the canvas, or starts its run again.
    void play(std::optional<Point> from = std::nullopt);
    void watch(Workspace& workspace, const Replay& replay, int step);

Q_SIGNALS:
    void message(const QString& text);

private:
    void startAfresh(std::optional<Point> from);
    void playFromPointer();
    void chooseReplay();
    void saveReplay();

    const Document& m_document;
    Playtest& m_playtest;
    QWidget& m_window;
    std::function<Workspace&()> m_workspace;
    QList<QAction*> m_actions;
};

} // namespace mattock
