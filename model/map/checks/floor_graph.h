#pragma once

#include "model/grid/bit_mask.h"
#include "model/map/checks/route_graph.h"
#include "model/map/links.h"
#include "model/map/passages.h"

#include <map>

namespace mattock {

/// A map as a `RouteGraph`. Each cell of a lock, gate or one-way passage is a place, and so is each region of
/// the floor between them.
class FloorGraph {
public:
    /// A place with no cells and no ways.
    static constexpr int nowhere = 0;

    /// `ends` are cells whose places will be asked for.
    FloorGraph(const Map& map, BitMask walkable, std::vector<Point> ends);

    const RouteGraph& graph() const { return m_graph; }
    /// For one of the `ends`, or the cell of a key, lever or plate.
    int placeAt(Point cell) const;
    /// The graph's number for what an opener opens, or for what opens a barrier. It must be on walkable
    /// ground.
    int keyOf(const Entity& entity) const { return m_keys.at(pairingOf(entity)); }
    bool hasBarrierAt(Point cell) const { return !keysAt(cell).empty(); }
    /// The passage that makes a way one-way.
    Point oneWayOf(int way) const { return m_cellsOfWays[way]; }
    BitMask cellsOf(const std::vector<bool>& places) const;

private:
    int addPlace(std::vector<BitMask::Word> cells = {});
    void addRegions(BitMask floor, const std::vector<Point>& wanted);
    std::span<const int> keysAt(Point cell) const;
    void joinToNeighbours(Point door);
    void join(Point from, Point to, bool isOneWay);

    Size m_size;
    Passages m_passages;
    RouteGraph m_graph;
    std::map<Pairing, int> m_keys;
    /// The cells that are places of their own, each with the keys of which any one opens it.
    std::map<Point, std::vector<int>> m_doors;
    std::map<Point, int> m_places;
    std::vector<std::vector<BitMask::Word>> m_regions;
    std::vector<Point> m_cellsOfWays;
};

/// What a player can do on a map, opening locks and gates with the keys, levers and plates on the way.
struct FloorRoutes {
    BitMask reached;
    /// The nearest one-way passage after which the exit may be out of reach, though it was not before.
    std::optional<Point> trap;
    /// Whether that is for want of something that can be left behind.
    bool trapNeedsKey = false;
};

FloorRoutes routesOn(const Map& map, const BitMask& walkable, Point start, std::optional<Point> exit);

/// The cells that a player can get to from `start`.
BitMask reachableWithKeys(const Map& map, const BitMask& walkable, Point start);

} // namespace mattock
