#pragma once

#include "model/project/project.h"

namespace mattock::test {

/// `project` with these kinds, and a scatter table `things` of these lines.
Project withScatter(Project project, std::vector<CustomKind> own, std::vector<ScatterEntry> lines);

/// A turret (2×1, solid, facing), a crate (solid), a bench (1×3, solid), a banner (2×1, on walls, facing), a
/// tripwire (on doors) and a coin.
std::vector<CustomKind> sampleKinds();
/// `project` with those kinds, scattered to every sort of place. The catalogue of hashes depends on it.
Project furnished(Project project);

} // namespace mattock::test
