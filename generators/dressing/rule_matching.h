#pragma once

#include "model/map/definitions.h"
#include "model/map/level.h"
#include "model/project/dressing.h"

#include <bitset>
#include <map>

namespace mattock {

/// A cell on which a rule's `at` can lie.
struct RuleMatch {
    Point cell;
    /// By their codes, the orientations in which the pattern fits there.
    std::bitset<Orientation::count> turns;
};

/// Whether a tile is what a cell of a pattern asks for.
bool passes(const Tile& tile, const PatternCell& asked);

/// Those in which a rule is tried.
std::span<const Orientation> orientationsOf(RuleTurns turns);

/// The step from a rule's `at` to the nearest cell of its pattern that must be walkable; no step if there is
/// none. A place belongs to that cell's room, so a wall goes with the room that it faces.
Point stepToFloor(const DressingRule& rule, const TileSet& tiles);

/// Finds where rules match in a level, as a player first sees it: a secret door is wall. The level must
/// outlive it.
class RuleMatcher {
public:
    RuleMatcher(const Level& level, const Definitions& definitions);

    /// In reading order. The pattern, its turns, the area and the tags count; the rule's switch, depths,
    /// chance and spacing do not, nor whether its choices fit. A tile that does not exist is nowhere.
    std::vector<RuleMatch> matchesOf(const DressingRule& rule);

    bool isSecretDoor(Point cell) const
    {
        return m_seen.contains(cell) && m_seen[cell] != m_level.map.tiles[cell];
    }
    /// Whether it is the wall at either hand of one.
    bool isBesideSecretDoor(Point cell) const;

private:
    /// A bit for each cell of the map and of a margin round it, row after row.
    using Plane = std::vector<std::uint64_t>;

    struct Demand {
        const Plane* plane = nullptr;
        Point step;
    };

    std::vector<Demand> demandsOf(const DressingRule& rule);
    const Plane& planeOf(const PatternCell& asked);
    const Plane& planeOf(RuleArea area, const std::string& tags);
    Plane planeFrom(const Mask& mask, bool isSetOutside) const;
    Plane fitsOf(const std::vector<Demand>& demands, Orientation turn) const;

    const Level& m_level;
    Grid<TileId> m_seen;
    std::vector<std::vector<std::string>> m_roomTags;
    /// Bits to a row of a plane.
    int m_stride;
    std::map<std::tuple<PatternCell::Test, std::string, bool>, Plane> m_tilePlanes;
    std::map<std::pair<RuleArea, std::string>, Plane> m_roomPlanes;
};

} // namespace mattock
