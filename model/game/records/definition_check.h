#pragma once

#include "model/game/records/content_check.h"

namespace mattock {

/// What is wrong with the designer's own fields and scatter tables, and with the values of tiles.
std::vector<RecordProblem> checkDefinitions(const Definitions& definitions);

} // namespace mattock
