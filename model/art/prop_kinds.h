#pragma once

#include "model/art/theme_set.h"
#include "model/map/definitions.h"

namespace mattock {

/// The names of the designer's own kinds, but for the props. Those furnish a level, and someone who never
/// places one should not meet them in every table and exported map.
std::vector<std::string> ownKindsBesidesProps(const Definitions& definitions, const ThemeSet& themes);

} // namespace mattock
