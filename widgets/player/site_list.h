#pragma once

#include "widgets/player/journey_play.h"

#include <QDockWidget>

class QListWidget;

namespace mattock {

/// Stands beside a land that has several open sites, and lists them. Choosing one walks there.
class SiteList : public QDockWidget {
    Q_OBJECT

public:
    explicit SiteList(JourneyPlay& play);

    /// The dungeons that are open on this land; none elsewhere.
    const std::vector<int>& open() const { return m_open; }
    /// The one among them that the signpost points to.
    std::optional<int> chosen() const;

Q_SIGNALS:
    /// The keys should go back to the game.
    void done();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void takeStock();
    void display();
    void setOff();

    JourneyPlay& m_play;
    std::vector<int> m_open;
    /// The second line of each row, which does not change as the hero walks.
    QStringList m_resources;
    QListWidget* m_list;
};

} // namespace mattock
