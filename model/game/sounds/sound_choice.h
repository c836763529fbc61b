#pragma once

#include "model/game/run/run.h"
#include "model/game/sounds/sound.h"

#include <chrono>

namespace mattock {

/// What an action sounds like: at most three sounds, the most important first. `run` is how things stand
/// after it. Nothing is heard that the player neither saw, did nor felt, so no sound gives a monster away.
std::vector<Sound> soundsOf(const Events& events, const Run& run);

/// Thins out the sounds of actions that follow each other quickly, as under a held key or in exploring.
class SoundPacer {
public:
    /// Those of one action's sounds that are to be played. `now` counts from any fixed moment.
    std::vector<Sound> admit(const std::vector<Sound>& sounds, std::chrono::milliseconds now);

private:
    bool isTooSoon(Sound sound, std::chrono::milliseconds now) const;

    std::map<Sound, std::chrono::milliseconds> m_lastPlayed;
    std::optional<std::chrono::milliseconds> m_lastRefused;
};

} // namespace mattock
