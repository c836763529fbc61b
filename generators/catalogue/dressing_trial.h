#pragma once

#include "generators/dressing/dressing_pass.h"

namespace mattock {

/// A level, and what each rule of its dressing came to there.
struct DressingTrial {
    Level level;
    /// In the order of the rules.
    std::vector<RuleOutcome> outcomes;
};

/// The level that `order` makes with `dressing` in place of its own. That need not be in the project, so an
/// editor can try its changes. Throws as `generate` does.
DressingTrial tryDressing(const PreparedProject& prepared, const LevelOrder& order, const Dressing& dressing,
                          const Watcher& watcher = {});

} // namespace mattock
