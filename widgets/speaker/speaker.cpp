#include "widgets/speaker/speaker.h"

#include "model/collections.h"
#include "model/game/sounds/sound_recipes.h"
#include "widgets/speaker/audio_device.h"

#include <QDeadlineTimer>

namespace mattock {

namespace {

Speaker* currentSpeaker = nullptr;

} // namespace

Speaker::Speaker()
{
    // One lasting thread keeps opening and closing in order.
    m_worker.setMaxThreadCount(1);
    m_worker.setExpiryTimeout(-1);
    m_silence.setSingleShot(true);
    m_silence.setInterval(std::chrono::minutes{1});
    m_silence.callOnTimeout([this] { close(); });
    currentSpeaker = this;
}

Speaker::~Speaker()
{
    currentSpeaker = nullptr;
    if (m_silence.isActive()) {
        close();
    }
    m_worker.waitForDone();
}

Speaker* Speaker::current()
{
    return currentSpeaker;
}

void Speaker::play(const std::vector<Sound>& sounds)
{
    const std::vector<const Waveform*> waves = transformed(sounds, [this](Sound sound) -> const Waveform* {
        Waveform& wave = m_waves[sound];
        if (wave.empty()) {
            wave = waveformOf(sound);
        }
        return &wave;
    });
    const std::scoped_lock lock{m_mixing};
    if (!m_silence.isActive()) {
        // Where no device could be opened, nothing has taken the earlier sounds.
        m_mixer.clear();
        open();
    }
    m_mixer.add(waves);
    m_silence.start();
}

void Speaker::open()
{
    m_worker.start([this, inTime = QDeadlineTimer{std::chrono::seconds{1}}] {
        m_device = std::make_unique<AudioDevice>([this](std::span<float> samples) {
            const std::scoped_lock lock{m_mixing};
            m_mixer.fill(samples);
        });
        // What has piled up while a slow device opened would come late, and all at once.
        if (inTime.hasExpired()) {
            const std::scoped_lock lock{m_mixing};
            m_mixer.clear();
        }
        m_device->start();
    });
}

void Speaker::close()
{
    m_worker.start([this] { m_device.reset(); });
}

} // namespace mattock
