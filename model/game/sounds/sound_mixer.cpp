#include "model/game/sounds/sound_mixer.h"

#include <algorithm>
#include <cmath>

namespace mattock {

namespace {

/// Leaves all but the highest peaks as they are.
float withoutClipping(float sample)
{
    constexpr float knee = 0.6F;
    constexpr float headroom = 0.35F;
    const float excess = std::abs(sample) - knee;
    return excess > 0 ? std::copysign(knee + (headroom * std::tanh(excess / headroom)), sample) : sample;
}

} // namespace

void SoundMixer::add(const std::vector<const Waveform*>& waves)
{
    std::size_t start = 0;
    for (const Waveform* wave : waves) {
        m_ahead.resize(std::max(m_ahead.size(), start + wave->size()));
        for (std::size_t sample = 0; sample < wave->size(); ++sample) {
            m_ahead[start + sample] += (*wave)[sample];
        }
        start += samplesIn(90);
    }
}

void SoundMixer::fill(std::span<float> samples)
{
    for (float& sample : samples) {
        sample = 0;
        if (!m_ahead.empty()) {
            sample = withoutClipping(m_ahead.front());
            m_ahead.pop_front();
        }
    }
}

} // namespace mattock
