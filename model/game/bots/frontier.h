#pragma once

#include "model/game/run/run.h"

namespace mattock {

/// The known cells from which there is more to see.
class Frontier {
public:
    /// Call it before each search for one.
    void note(const Run& run);
    bool includes(const Run& run, Point cell) const;

private:
    /// Those that the player has stood on without seeing what is beside them, as in utter darkness.
    std::set<Point> m_barren;
};

/// Whether walking onto the cell would pick up a key or treasure that the player knows of.
bool holdsPickings(const Run& run, Point cell);

} // namespace mattock
