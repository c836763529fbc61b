#pragma once

#include "model/map/definitions.h"
#include "model/map/map.h"
#include "model/problems/problem.h"

namespace mattock {

/// A warning for each value on the map that no definition allows.
Problems checkFields(const Map& map, const Definitions& definitions);

} // namespace mattock
