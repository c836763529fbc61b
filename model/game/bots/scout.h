#pragma once

#include "model/game/bots/bot_route.h"

namespace mattock {

/// What an explorer remembers beyond the map.
class Scout {
public:
    /// Call it before each step.
    void note(const Run& run);
    /// Whether there is more to see from a known cell.
    bool isFrontier(const Run& run, Point cell) const;
    /// As `routeOverKnown`. A safe route also keeps off where monsters were last seen, or it would turn back
    /// each time that a sleeper in the way went out of sight.
    std::vector<Point> routeTo(const Run& run, const std::function<bool(Point)>& isGoal, Daring daring) const;

private:
    /// Cells that the player has stood on without seeing what is beside them, as in utter darkness.
    std::set<Point> m_barren;
    std::map<CreatureId, Rect> m_lastSeen;
};

/// Whether walking onto the cell would pick up a key or treasure that the player knows of.
bool holdsPickings(const Run& run, Point cell);

} // namespace mattock
