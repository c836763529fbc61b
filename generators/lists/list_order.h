#pragma once

#include "generators/lists/step.h"

namespace mattock {

/// Throws a `Failure` unless the steps of `list` can run in their order. It names the pass at fault, and says
/// where to move it or which to add.
void requireRunnable(const Steps& steps, const PassList& list);

/// The labels in a scope's `part` and the like, without their signs.
std::vector<std::string_view> labelsIn(std::string_view parts);

} // namespace mattock
