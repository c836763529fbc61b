#pragma once

#include "model/game/run/run.h"

namespace mattock {

/// A cell being chosen for the weapon, or for an item in the bag.
struct Aim {
    std::optional<BagCell> item;
    Point cursor;

    /// Where it could go. In an arena that counts from the end of the planned steps.
    std::vector<Point> allowedCells(const Run& run) const;
    /// What it would hit at the cursor.
    std::vector<Point> struckCells(const Run& run) const;
    Action action(const Run& run) const;
    /// Moves the cursor to the next monster in sight, those in reach first.
    void nextTarget(const Run& run);
};

} // namespace mattock
