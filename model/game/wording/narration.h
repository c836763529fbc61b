#pragma once

#include "model/game/run/run.h"

namespace mattock {

/// An event as a sentence for the log; empty for one not worth a line, or one that the player cannot witness.
std::string narrate(const Event& event, const Run& run);
std::string narrate(const Refusal& refusal);

/// How an event's damage came about: "blunt 4 of 5 × 200% weak − 1 blocked = 7". Empty if it is no hit.
std::string arithmeticOf(const Event& event);

} // namespace mattock
