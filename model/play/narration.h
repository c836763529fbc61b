#pragma once

#include "model/play/run.h"

namespace mattock {

/// An event as a sentence for the log; empty for one not worth a line, or one that the player cannot witness.
std::string narrate(const Event& event, const Run& run);
std::string narrate(const Refusal& refusal);

/// A content name as players read it: `healing-potion` is "healing potion".
std::string spokenName(std::string name);

} // namespace mattock
