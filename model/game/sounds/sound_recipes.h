#pragma once

#include "model/game/sounds/sound.h"
#include "model/game/sounds/synthesis.h"

namespace mattock {

/// Makes a sound from its recipe, which is worth doing only once.
Waveform waveformOf(Sound sound);

} // namespace mattock
