#pragma once

#include "model/game/sounds/sound_choice.h"

#include <QElapsedTimer>
#include <QObject>

class QAction;

namespace mattock {

class PlaySession;

/// The sounds of the runs in one window, and the command that mutes them in all.
class PlaySounds : public QObject {
    Q_OBJECT

public:
    /// The window owns it.
    explicit PlaySounds(QWidget& window);

    QAction* muteAction() const { return m_mute; }
    /// Its actions and refusals are heard. Rewinding and seeking are not.
    void follow(const PlaySession& session);
    /// The most important first.
    void play(const std::vector<Sound>& sounds);

Q_SIGNALS:
    void played(mattock::Sound sound);

private:
    QAction* m_mute;
    SoundPacer m_pacer;
    QElapsedTimer m_clock;
};

} // namespace mattock
