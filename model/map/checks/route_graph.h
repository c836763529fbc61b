#pragma once

#include <optional>
#include <vector>

namespace mattock {

/// Where a player can go, with no map: numbered places, the ways between them, and the keys that lie there.
/// Keys are numbered from 0 and are never used up. A player may walk past a key, and past the goal.
struct RouteGraph {
    struct Way {
        int from = 0;
        int to = 0;
        bool isOneWay = false;
        /// What opens it, from either side.
        std::optional<int> key;
    };
    struct Key {
        int key = 0;
        int place = 0;
    };

    int places = 0;
    std::vector<Way> ways;
    std::vector<Key> keys;
};

/// A one-way way before which a player can still reach the goal, and after which they cannot.
struct RouteTrap {
    int way = 0;
    /// Where it leaves them.
    int place = 0;
    /// The keys that they can have left behind, and that would have saved them. None for a dead end.
    std::vector<int> missedKeys;
};

struct Routes {
    static constexpr int mostTraps = 8;

    /// For each place, whether some walk from the start comes to it.
    std::vector<bool> isReached;
    /// The ways that a player can come to, but never with their key.
    std::vector<int> shutWays;
    /// The nearest first. There are none if the goal cannot be reached at all.
    std::vector<RouteTrap> traps;
    /// False if the search gave up. What it reports is still true, but there may be more.
    bool isComplete = true;
};

/// Takes linear time if no way is one-way. For several goals, add a place with a one-way way from each.
Routes findRoutes(const RouteGraph& graph, int start, int goal);

} // namespace mattock
