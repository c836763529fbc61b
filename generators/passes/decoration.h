#pragma once

#include "generators/core/parameters.h"
#include "generators/passes/scatter.h"

namespace mattock {

const Parameters& decorationParameters();

/// Whether a wall shows its front face at `cell`, which is where decor can hang.
bool showsFace(const Draft& draft, Point cell);

/// Styles floors, cracks walls, and scatters lights, decor and signs over `free` floor and the walls by it.
void decorate(Draft& draft, Mask free);

} // namespace mattock
