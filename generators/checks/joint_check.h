#pragma once

#include "generators/core/joint_widths.h"
#include "model/problems/problem.h"
#include "model/project/project.h"

namespace mattock {

/// Warns of what the pieces do to each other in the project's presets: doors that are narrowed, named joints
/// that nothing meets, and chunks whose size is never chosen. `pieces` are those that generators place.
Problems checkJointsTogether(const std::vector<JointedPiece>& pieces, const Project& project);

} // namespace mattock
