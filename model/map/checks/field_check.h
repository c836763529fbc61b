#pragma once

#include "model/map/definitions.h"
#include "model/map/map.h"
#include "model/problems/problem.h"

namespace mattock {

/// What is wrong with an owner's value, if anything. `field` is null where the owner has none of that name.
std::optional<Problem> checkValue(const std::string& name, const FieldValue& value, std::string_view owner,
                                  const CustomField* field);

/// Each value on the map that no definition allows, each point off the map, each reference to nothing, and
/// each id that is used again.
Problems checkFields(const Map& map, const Definitions& definitions);

} // namespace mattock
