#pragma once

#include "generators/core/draft.h"

namespace mattock {

/// A door across the path, and the floor to wall up so that it is the only way.
struct Chokepoint {
    /// The door's place on the path.
    int step = 0;
    Rect door;
    std::vector<Point> walls;
    /// Floor that those walls would cut off.
    std::vector<Point> lost;
};

/// The level as it stands while its locks go in.
struct LockSite {
    const Draft& draft;
    Mask open;
    /// The open cells that must stay open.
    Mask kept;
    /// Where an entity stands.
    Mask occupied;
    /// From the start.
    Grid<int> steps;
    /// A shortest one, from the start to the exit.
    std::vector<Point> path;

    /// The step by which the path goes through one of its cells, unless it turns there.
    std::optional<Point> wayAt(int step) const;
    /// Whether a door can stand on `door`, to be passed along `way`: nothing stands there, it has floor on
    /// both sides, and it would not be hung right behind a door that must stay.
    bool takesDoor(Rect door, Point way) const;
    /// The floor that could no longer be reached from the door.
    std::vector<Point> floorLostTo(const Chokepoint& choke) const;
    bool keepsAny(const std::vector<Point>& cells) const;
    /// How many places are worth a look at the whole map each.
    int triesAllowed() const { return 8 + (1'000'000 / open.size().area()); }
};

/// For each distance from the start, `nearest` or more, the cells at that distance from which the exit can be
/// reached without coming nearer the start again. Every walk to the exit crosses each of these cuts.
using Cuts = std::vector<std::vector<Point>>;
Cuts cutsBefore(const LockSite& site, int nearest);

/// A door of one cell between the steps `first` and `last`, with the rest of its cut walled up: of the places
/// that need the least walling, the one that cuts off the least. Nothing if each would spoil what is kept.
std::optional<Chokepoint> narrowChokepoint(const LockSite& site, const Cuts& cuts, int first, int last);

/// A door across the whole width of a way between the steps `first` and `last`, as near `wanted` as can be,
/// or else as early.
/// Other ways round it are walled up where nothing is kept.
std::optional<Chokepoint> wholeChokepoint(const LockSite& site, int first, int last,
                                          std::optional<int> wanted);

} // namespace mattock
