#pragma once

#include "generators/core/pass.h"

namespace mattock {

/// Every pass that a list can hold, by role.
const std::vector<Pass>& allPasses();

/// Null if there is none.
const Pass* passWithId(std::string_view id);
/// Throws a `Failure` that lists the passes there are.
const Pass& findPass(std::string_view id);

/// The parameters by which a preset can call for certain pieces.
std::vector<std::string> briefParameters();

} // namespace mattock
