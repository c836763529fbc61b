#pragma once

#include "generators/core/pass.h"

namespace mattock {

// The passes that change the tiles of a level. Each is defined in the file of its name, and changes only what
// its `Ground` lets it.

inline constexpr std::string_view connectPassId = "connect";

Pass connectPass();
Pass erodePass();
Pass lakePass();
Pass mirrorPass();
Pass noisePass();
Pass riverPass();
Pass smoothPass();
Pass stampPass();
Pass trimPass();
Pass widenPass();

/// What `connect` does with its defaults, for a pass that mends its own work. Throws `Misplaced` if that is
/// not enough on the whole map.
void connectAsUsual(Draft& draft);

} // namespace mattock
