#pragma once

#include "generators/core/pass.h"

namespace mattock {

/// Settles what painted monsters and items left open, and scatters more from the tables over free floor.
Pass populationPass();

} // namespace mattock
