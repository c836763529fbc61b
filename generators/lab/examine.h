#pragma once

#include "generators/campaign/level_orders.h"
#include "generators/catalogue/catalogue.h"
#include "generators/lab/search/sweep_row.h"
#include "generators/lab/sweep_order.h"

namespace mattock {

struct HeatTally;
struct Replay;

/// Sees each level that could be made, on the thread that made it.
using LevelObserver = std::function<void(const Level&)>;
/// Sees the heat of each run that the bot has played, in the same way.
using HeatObserver = std::function<void(const Level&, const HeatTally&)>;

/// The levels that one seed of a sweep stands for. Throws a `Failure` for a campaign with a gap.
std::vector<PlannedLevel> levelsOf(const SweepOrder& sweep, const Project& project, std::uint64_t seed);
/// Those of them that are generated.
std::vector<LevelOrder> ordersOf(const SweepOrder& sweep, const Project& project, std::uint64_t seed);

/// Throws the `Failure` that every seed would meet, such as an unknown parameter.
void requireSweepable(const SweepOrder& sweep, const Project& project);

/// Makes, checks, measures and plays the levels of one seed. The rows depend on nothing but the project, the
/// sweep's subject and the seed.
std::vector<SweepRow> examine(const PreparedProject& prepared, const SweepOrder& sweep, std::uint64_t seed,
                              const Watcher& watcher = {}, const LevelObserver& observe = {},
                              const HeatObserver& observeHeat = {});

/// The run that the row of this seed and depth tells of. Throws a `Failure` if there was none.
std::shared_ptr<const Replay> replayOf(const PreparedProject& prepared, const SweepOrder& sweep,
                                       std::uint64_t seed, int depth, const Watcher& watcher = {});

} // namespace mattock
