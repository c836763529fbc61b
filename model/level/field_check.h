#pragma once

#include "model/content/custom_field.h"
#include "model/level/map.h"
#include "model/problem.h"

namespace mattock {

/// Whether a field can hold the value: it is of the field's type, and for a choice one of those offered.
bool suits(const FieldValue& value, const FieldDefinition& field);

/// A warning for each value on the map that no definition allows.
Problems checkFields(const Map& map, const std::vector<FieldDefinition>& definitions);

} // namespace mattock
