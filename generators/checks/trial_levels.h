#pragma once

#include "model/problems/problem.h"
#include "model/project/project.h"
#include "model/workers.h"

namespace mattock {

/// Makes a few levels of each preset and each campaign, as a game would ask a kit for them, and gives a
/// warning for each that fails. Throws `Cancelled` once `cancelled` returns true.
Problems tryMakingLevels(const Project& project, const Workers& workers = {},
                         const std::function<bool()>& cancelled = {});

} // namespace mattock
