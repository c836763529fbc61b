#pragma once

#include "model/game/sounds/synthesis.h"

#include <deque>
#include <span>

namespace mattock {

/// The sum of all that has yet to be heard.
class SoundMixer {
public:
    /// Each begins a moment after the one before it, so that they can be told apart.
    void add(const std::vector<const Waveform*>& waves);
    /// Hands out the next samples, and silence once there are none. They never clip.
    void fill(std::span<float> samples);
    void clear() { m_ahead.clear(); }

private:
    std::deque<float> m_ahead;
};

} // namespace mattock
