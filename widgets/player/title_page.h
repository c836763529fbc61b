#pragma once

#include "widgets/player/playable.h"
#include "widgets/player/visit_store.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace mattock {

class DifficultyBox;
class ExploredMap;

/// What a playtester sees first: the title, the list of levels, and the ways to start.
class TitlePage : public QWidget {
    Q_OBJECT

public:
    /// `visits` must outlive it.
    TitlePage(std::shared_ptr<const Playable> playable, const VisitStore& visits);

    /// Offers to go on with a saved run, and marks how far it has got; with none, only to start.
    void offerToContinue(const std::optional<Journey>& saved);
    /// For a new run.
    Difficulty difficulty() const;
    /// Empty unless the player has given a name.
    QString tester() const;
    /// Turns to a map, and shows what has been seen of it by now.
    void turnTo(Place place);
    void say(const QString& sentence);

Q_SIGNALS:
    void continueWanted();
    /// From the very start, or in a dungeon of the player's choice.
    void startWanted(std::optional<int> dungeon);

private:
    QWidget* makeIntroduction() const;
    QLayout* makeNameRow();
    void explainDifficulty();
    void fillList(const std::optional<Journey>& saved);

    std::shared_ptr<const Playable> m_playable;
    const VisitStore& m_visits;
    QPushButton* m_continue;
    QPushButton* m_start;
    DifficultyBox* m_difficulty;
    QLabel* m_threat;
    QLineEdit* m_tester;
    QListWidget* m_levels;
    QLabel* m_message;
    ExploredMap* m_picture;
};

} // namespace mattock
