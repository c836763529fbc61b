#pragma once

#include "model/project/project.h"

namespace mattock {

/// `order`, changed so that its level has about `percent` of its area: sides, slots and room counts follow,
/// as far as the generator and the project's pieces allow. Throws a `Failure` if the preset is unsound.
LevelOrder resized(LevelOrder order, int percent, const Project& project);

} // namespace mattock
