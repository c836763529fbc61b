#pragma once

#include "generators/catalogue/catalogue.h"
#include "tests/support/generator_library.h"

namespace mattock::test {

const PreparedProject& preparedStarter();
/// The project of `fixedPieces`, with the fixed flows.
const PreparedProject& fixedProject();

LevelOrder orderOf(std::string_view generator, FieldValues values = {}, int seed = 0, int depth = 1);
/// `order` with some parameters changed.
LevelOrder with(LevelOrder order, const FieldValues& changes);
/// Valid parameters that favour the extremes, on a map that is small and often lopsided.
LevelOrder randomOrder(const Generator& generator, Rng& rng);
/// Parameters that turn every pass on, for the fixed project. The catalogue of hashes depends on them.
FieldValues everyPass(const Generator& generator);

/// The levels of seeds 0 to `count` - 1.
std::vector<Level> levelsOf(const PreparedProject& prepared, LevelOrder order, int count);
/// The level that only these works make, in turn, with none of a list's upkeep.
Level levelByWorks(const std::vector<Pass::Work>& works, const PreparedProject& prepared,
                   const LevelOrder& order);
/// An order for the generator `custom`, with its passes as a preset's file has them: `[{"pass": "caves"},
/// …]`.
LevelOrder listOrder(std::string_view passes, Size size = {48, 36}, int seed = 0);
/// The draft's level after a `pass` has worked on `start`, with no upkeep or check. `scope` is empty for all.
Level afterPass(const Pass& pass, const FieldValues& values, const Level& start, int seed = 0,
                const Mask& scope = {});
/// Why the level cannot be made; empty if it can.
QString failureOf(const PreparedProject& prepared, const LevelOrder& order);

/// Enough to make the level again by hand.
std::string describe(const LevelOrder& order);
/// Every cell and entity within `area`, as text that owes nothing to any file format.
std::string dumpOf(const Map& map, Rect area);
/// The same for the whole level, with its rooms.
std::string dumpOf(const Level& level);

std::vector<Entity> entitiesOf(const Level& level, const EntityKind& kind);
std::vector<Room> roomsOf(const Level& level, RoomRole role);
/// Where the level's start, exit or the like stands. Throws if it has none.
Point placeOf(const Level& level, const EntityKind& kind);
/// The fewest steps from start to exit, locks ignored.
int walkOf(const Level& level);

} // namespace mattock::test
