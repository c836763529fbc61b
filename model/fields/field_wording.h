#pragma once

#include "model/fields/field.h"

namespace mattock {

/// What a field takes, to follow "must be": "a whole number from 1 to 5", "a list, each a cell such as 3,2".
std::string describeAllowed(const Field& field);

} // namespace mattock
