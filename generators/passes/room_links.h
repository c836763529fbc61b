#pragma once

#include "generators/core/draft.h"

namespace mattock {

/// Once the walls are final: turns the ways that were dug into links, drops the links that have been walled
/// up, and gives each room its `inside`.
void traceLinks(Draft& draft);

} // namespace mattock
