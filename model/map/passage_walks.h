#pragma once

#include "model/grid/flood.h"
#include "model/grid/regions.h"
#include "model/grid/walk.h"
#include "model/map/passages.h"

// Floods and walks that follow one-way passages and linked stairs. Taking the stairs is one step. On a map
// that has neither, each is its plain namesake.

namespace mattock {

/// Where one step can lead. It refers to what it is given, and sees later changes to `open`.
class Strides {
public:
    Strides(const Mask& open, const Passages& passages);

    /// Calls `visit(cell)` for each cell that one of `steps`, or the stairs, lead to from `from`.
    template <class Visit>
    void forEachFrom(Point from, std::span<const Point> steps, Visit visit) const
    {
        const bool isOnPassage = m_hasPassage[from];
        for (const Point step : steps) {
            if (canStep(m_open, from, step)
                && ((!isOnPassage && !m_hasPassage[from + step]) || m_passages.allows(from, step))) {
                visit(from + step);
            }
        }
        if (isOnPassage) {
            const auto stairs = m_passages.stairs().find(from);
            if (stairs != m_passages.stairs().end() && m_open.valueOr(stairs->second, false)) {
                visit(stairs->second);
            }
        }
    }

private:
    const Mask& m_open;
    const Passages& m_passages;
    /// Saves a search of the passages at every cell.
    Mask m_hasPassage;
};

/// The 4-connected regions of a mask, with those that stairs join counted as one. Not every number is used.
class StairRegions {
public:
    StairRegions(const Mask& open, const std::vector<Entity>& entities);

    int count() const { return m_regions.count(); }
    /// `Regions::none` for a cell that is shut or off the map.
    int at(Point cell) const;

    template <class Visit>
    void forEachStrip(Visit visit) const
    {
        m_regions.forEachStrip([&](Strip strip, int region) { visit(strip, m_groups[region]); });
    }

private:
    Regions m_regions;
    std::vector<int> m_groups;
};

/// Those of a map as it is painted, where one one-way passage stands for the whole of a wide door.
Passages passagesAsPlayed(const Map& map, const TileSet& tiles);
/// The same with each one-way passage turned round, so that a flood finds the cells that lead to its sources.
Passages reversedPassages(const Map& map, const TileSet& tiles);

Grid<int> stepsFrom(const Mask& open, std::span<const Point> sources, const Passages& passages);
Grid<int> stepsFrom(const Mask& open, Point source, const Passages& passages);
int stepsBetween(const Mask& open, Point from, Point to, const Passages& passages);
std::optional<Walk> shortestWalk(const Mask& open, Point from, Point to, const Passages& passages);

/// The stretches of a walk between its flights of stairs.
std::vector<std::span<const Point>> legsOf(const Walk& walk);

} // namespace mattock
