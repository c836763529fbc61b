#pragma once

#include "model/content/custom_field.h"
#include "model/level/map.h"
#include "model/problem.h"

namespace mattock {

/// A warning for each value on the map that no definition allows.
Problems checkFields(const Map& map, const std::vector<CustomField>& definitions);

} // namespace mattock
