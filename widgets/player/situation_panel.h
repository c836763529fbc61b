#pragma once

#include "widgets/player/journey_play.h"

#include <QFrame>

class QLabel;
class QListWidget;
class QPushButton;
class QTabBar;

namespace mattock {

class FigureGrid;

/// Floats over the map, and says what the hero can do where they stand: go down, warp, trade, rest, hire, or
/// carry on after the end of a run.
class SituationPanel : public QFrame {
    Q_OBJECT

public:
    explicit SituationPanel(JourneyPlay& play);

    /// Does what Enter means here. False if it means nothing.
    bool confirm();
    /// Closes it until the hero moves or presses Enter. False if it is not open, or tells of the end of a
    /// run.
    bool dismiss();

Q_SIGNALS:
    /// The keys should go back to the game.
    void done();
    void reportWanted();
    void dealt(const QString& sentence);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Wording {
        QString heading;
        QString text;
        /// Empty if there is nothing to press.
        QString button;
    };

    Wording wordingOf(Situation situation) const;
    Wording wordingOfSite(Situation situation) const;
    Wording wordingOfEnd(Situation situation) const;
    void display();
    /// The end of a run is announced in the middle, and in large letters.
    void dress(bool asEnding);
    void listDeals();
    QString nameOf(const Deal& deal) const;
    void press();

    JourneyPlay& m_play;
    Situation m_shown = Situation::None;
    /// Where the hero stood when it was closed.
    std::optional<Point> m_dismissedAt;
    std::vector<Deal> m_deals;
    QLabel* m_heading;
    QLabel* m_text;
    FigureGrid* m_figures;
    QTabBar* m_sides;
    QListWidget* m_list;
    QPushButton* m_button;
};

} // namespace mattock
