#pragma once

#include "generators/core/parameters.h"
#include "generators/passes/scatter.h"

namespace mattock {

const Parameters& populationParameters();

/// Settles what painted monsters and items left open, and scatters more from the tables over `free` floor.
void populate(Draft& draft, Mask free, Point start);

} // namespace mattock
