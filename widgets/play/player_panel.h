#pragma once

#include "widgets/play/play_session.h"
#include "widgets/render/theme_art.h"

#include <QLabel>
#include <QListWidget>
#include <QProgressBar>

namespace mattock {

/// The player's health, numbers, equipment and bag, and a map of what they have seen.
class PlayerPanel : public QWidget {
    Q_OBJECT

public:
    PlayerPanel();

    /// Follows the session for as long as that lives.
    void follow(PlaySession& session, std::shared_ptr<const ThemeArt> art);

Q_SIGNALS:
    /// The keys should go back to the game.
    void done();

private:
    void display();
    void drawMinimap();
    QListWidgetItem* itemFor(const std::string& name, const QString& text) const;

    PlaySession* m_session = nullptr;
    std::shared_ptr<const ThemeArt> m_art;
    QProgressBar* m_health;
    QLabel* m_numbers;
    QLabel* m_minimap;
    QListWidget* m_equipment;
    QListWidget* m_bag;
};

} // namespace mattock
