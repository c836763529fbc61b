#pragma once

#include "widgets/play/play_view.h"
#include "widgets/player/journey_marks.h"

#include <QMainWindow>

class QLabel;
class QStackedWidget;
class QToolBar;

namespace mattock {

class NoteBox;
class TitlePage;

/// The plain player: a title, a list of levels and the game, with nothing to edit.
class PlayerWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit PlayerWindow(Pack pack);
    PlayerWindow(const PlayerWindow&) = delete;
    PlayerWindow& operator=(const PlayerWindow&) = delete;
    ~PlayerWindow() override;

    /// Shows a window that outlives the editor's, and deletes itself when it is closed.
    static PlayerWindow& open(Pack pack);

    JourneyPlay& play() { return m_play; }
    /// From the very start, or in a dungeon. It asks before it gives up a saved run.
    void start(std::optional<int> dungeon);

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addCommands();
    void addOverlays();
    void showTitlePage();
    void showGame();
    void setInGame(bool inGame);
    void say(const QString& sentence);
    /// False if the player thinks better of it, or it cannot be written.
    bool saveReport();
    void clearReport();

    std::shared_ptr<const Playable> m_playable;
    QStackedWidget* m_pages;
    Canvas* m_canvas;
    PlayView m_view;
    JourneyPlay m_play;
    TitlePage* m_title;
    SituationPanel* m_situation;
    SiteList* m_sites;
    JourneyMarks m_marks;
    NoteBox* m_note;
    QToolBar* m_bar;
    QLabel* m_where;
    QAction* m_report = nullptr;
    QAction* m_clear = nullptr;
    QAction* m_chooseSite = nullptr;
    QList<QAction*> m_inGameOnly;
    std::optional<Journey> m_saved;
    bool m_hasUnreportedNotes = false;
};

} // namespace mattock
