#pragma once

#include "model/play/run.h"

namespace mattock {

/// Picks up what needs no room in the bag. It costs no action.
void takeKeysAndTreasure(Run& run, Events& events);

// Each of these either happens whole, or is refused and changes nothing.
std::optional<Refusal> takeItems(Run& run, Events& events);
std::optional<Refusal> useItem(Run& run, const std::string& typed, Events& events);
std::optional<Refusal> equipItem(Run& run, const std::string& typed, Events& events);
std::optional<Refusal> dropItem(Run& run, const std::string& typed, Events& events);

} // namespace mattock
