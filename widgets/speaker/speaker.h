#pragma once

#include "model/game/sounds/sound.h"
#include "model/game/sounds/sound_mixer.h"

#include <QThreadPool>
#include <QTimer>

#include <map>
#include <memory>
#include <mutex>

namespace mattock {

class AudioDevice;

/// Where the game's sounds leave the program. They do so only while one of these exists, so tests are silent.
/// It opens the device at the first sound, and lets go of it after a long silence.
class Speaker {
public:
    Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    /// Null if there is none.
    static Speaker* current();

    /// The sounds of one action. It never waits for the device.
    void play(const std::vector<Sound>& sounds);

private:
    void open();
    void close();

    std::map<Sound, Waveform> m_waves;
    std::mutex m_mixing;
    SoundMixer m_mixer;
    /// It runs for as long as the device is wanted.
    QTimer m_silence;
    /// Only the worker touches it.
    std::unique_ptr<AudioDevice> m_device;
    QThreadPool m_worker;
};

} // namespace mattock
