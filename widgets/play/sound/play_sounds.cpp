#include "widgets/play/sound/play_sounds.h"

#include "widgets/common/controls/controls.h"
#include "widgets/play/session/play_session.h"
#include "widgets/speaker/speaker.h"

#include <QAction>
#include <QApplication>
#include <QSettings>

namespace mattock {

namespace {

constexpr auto muteKey = "play/mute";

/// A player that was opened from the editor is a second window.
void muteEveryWindow(bool isMuted)
{
    QSettings{}.setValue(muteKey, isMuted);
    for (const QWidget* window : QApplication::topLevelWidgets()) {
        for (const PlaySounds* sounds : window->findChildren<PlaySounds*>()) {
            sounds->muteAction()->setChecked(isMuted);
        }
    }
}

} // namespace

PlaySounds::PlaySounds(QWidget& window)
    : QObject{&window}, m_mute{makeAction(this, {"mute", tr("Mute"), {}, {Qt::CTRL | Qt::Key_M}})}
{
    m_mute->setCheckable(true);
    m_mute->setChecked(QSettings{}.value(muteKey).toBool());
    connect(m_mute, &QAction::triggered, this, muteEveryWindow);
    m_clock.start();
}

void PlaySounds::follow(const PlaySession& session)
{
    connect(&session, &PlaySession::acted, this,
            [this, &session](const Events& events) { play(soundsOf(events, session.run())); });
    connect(&session, &PlaySession::refused, this, [this] { play({Sound::Refusal}); });
}

void PlaySounds::play(const std::vector<Sound>& sounds)
{
    if (m_mute->isChecked()) {
        return;
    }
    const std::vector<Sound> admitted = m_pacer.admit(sounds, std::chrono::milliseconds{m_clock.elapsed()});
    if (Speaker* speaker = Speaker::current(); speaker != nullptr && !admitted.empty()) {
        speaker->play(admitted);
    }
    for (const Sound sound : admitted) {
        Q_EMIT played(sound);
    }
}

} // namespace mattock
