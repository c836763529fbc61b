#pragma once

#include "widgets/common/latest_job.h"
#include "widgets/player/playable.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;

namespace mattock {

class Canvas;

/// What a playtester sees first: the title, the list of levels, and the ways to start.
class TitlePage : public QWidget {
    Q_OBJECT

public:
    explicit TitlePage(std::shared_ptr<const Playable> playable);

    /// Offers to go on with a run at `where`; with none, only to start.
    void offerToContinue(const QString& where);
    void say(const QString& sentence);

Q_SIGNALS:
    void continueWanted();
    /// From the very start, or in a dungeon of the player's choice.
    void startWanted(std::optional<int> dungeon);

private:
    QWidget* makeIntroduction() const;
    void fillList();
    void preview(Place place);

    std::shared_ptr<const Playable> m_playable;
    QPushButton* m_continue;
    QPushButton* m_start;
    QListWidget* m_levels;
    QLabel* m_message;
    Canvas* m_picture;
    LatestJob<Scene> m_job;
};

} // namespace mattock
