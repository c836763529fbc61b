#pragma once

#include "model/project/project.h"

namespace mattock {

/// A few dug rooms with nothing in them but lights and what the scatter table at `index` places. They have
/// no tags, so its lines go without theirs. Throws a `Failure` if the table cannot be used.
Level scatterPreviewOf(const Project& project, int index, int depth);

} // namespace mattock
