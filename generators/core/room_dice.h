#pragma once

#include "generators/core/draft.h"

// The room of a flow's node lands somewhere else with every reroll. So it draws by the node's name and by its
// own cells, where any other room draws by its place in the level.

namespace mattock {

inline bool isRoomOfNode(const Draft& draft, RoomIndex room)
{
    return room >= 0 && room < countOf(draft.plan.nodes);
}

/// The seeds of a node's room, from those of its level; and the other way round.
inline StageSeeds seedsOfNode(StageSeeds seeds, std::string_view node)
{
    const std::uint64_t key = hashText(node);
    for (std::uint64_t& value : seeds.values) {
        value ^= key;
    }
    return seeds;
}

/// The cell from which a room's cells are counted when dice are forked by them.
inline Point diceOriginOf(const Draft& draft, RoomIndex room)
{
    return isRoomOfNode(draft, room) ? draft.level.rooms[room].bounds.corner() : Point{};
}

/// What becomes of a seed when a level is tried again. The first attempt is 0.
inline std::uint64_t seedOnAttempt(std::uint64_t seed, int attempt)
{
    return attempt == 0 ? seed : Rng{seed}.fork(attempt).state();
}

} // namespace mattock
