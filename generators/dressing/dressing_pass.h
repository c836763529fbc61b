#pragma once

#include "generators/core/pass.h"

namespace mattock {

/// What one rule came to in a level.
struct RuleOutcome {
    /// The cells on which its `at` can lie, whether or not it is on and suits the depth.
    std::vector<Point> matched;
    /// The cells of each thing that it put.
    std::vector<Rect> dressed;
};

/// Runs the dressing that its parameter names. It comes last, and moves or removes nothing.
Pass dressingPass();

/// Runs `dressing`, which need not be in the project, and tells `outcomes` of each of its rules. Throws a
/// `Failure` for a rule that is on and has a fault.
void dressLevel(Draft& draft, const Dressing& dressing, std::vector<RuleOutcome>* outcomes = nullptr);

} // namespace mattock
