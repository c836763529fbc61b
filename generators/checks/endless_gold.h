#pragma once

#include "model/game/records/content_check.h"
#include "model/project/project.h"

namespace mattock {

/// A warning for each recipe, written scroll and ware that brings in more gold than it costs at the
/// campaign's shop, again and again. A campaign with no shop has none.
std::vector<RecordProblem> findEndlessGold(const Campaign& campaign, const Project& project);

/// Which of those, in any campaign, `problem` is; nothing if it is another, or has been mended since.
std::optional<RecordProblem> findSourceOfGold(const Problem& problem, const Project& project);

} // namespace mattock
