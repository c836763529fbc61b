#include "model/level/joints.h"

#include "model/grid/flood.h"
#include "model/grid/regions.h"
#include "model/level/outcome.h"

#include <utility>

namespace mattock {

namespace {

/// Walkable cells on the edge, corners aside.
std::vector<Joint> edgeJoints(const Mask& walkable)
{
    std::vector<Joint> joints;
    const Rect inside = walkable.bounds().grown(-1);
    for (const Point cell : walkable.bounds()) {
        if (inside.contains(cell) || !walkable[cell]) {
            continue;
        }
        for (const Side side : allSides) {
            if (inside.contains(cell - stepTo(side))) {
                joints.push_back({cell, side});
            }
        }
    }
    return joints;
}

/// Doors with the outside straight ahead, a walkable cell behind and none to either side.
std::vector<Joint> outerDoors(const Grid<TileId>& tiles, const Mask& walkable)
{
    std::vector<Joint> joints;
    const Mask outside = outsideOf(tiles);
    for (const Point cell : tiles.bounds()) {
        if (tiles[cell] != TileId::Door) {
            continue;
        }
        for (const Side side : allSides) {
            const Point out = stepTo(side);
            const auto isFloor = [&](Point p) {
                return walkable.valueOr(p, false) && tiles[p] != TileId::Door;
            };
            if (outside.valueOr(cell + out, true) && walkable.valueOr(cell - out, false)
                && !isFloor(cell + turned(out)) && !isFloor(cell - turned(out))) {
                joints.push_back({cell, side});
                break;
            }
        }
    }
    return joints;
}

/// The region that joins the most sides (for a room, doors); of those, the largest.
int mainRegion(const Regions& regions, const std::vector<Joint>& joints, PieceKind kind)
{
    std::vector<Sides> sides(regions.count());
    std::vector<int> ways(regions.count());
    for (const Joint joint : joints) {
        if (const int region = regions.at(joint.at - stepTo(joint.side)); region != Regions::none) {
            sides[region].add(joint.side);
            ways[region] = kind == PieceKind::Room ? ways[region] + 1 : sides[region].count();
        }
    }
    int best = Regions::none;
    for (int region = 0; region < countOf(ways); ++region) {
        if (best == Regions::none
            || std::pair{ways[region], regions.sizes()[region]}
                   > std::pair{ways[best], regions.sizes()[best]}) {
            best = region;
        }
    }
    return best;
}

Mask mainRegionOf(const Mask& open, const std::vector<Joint>& joints, PieceKind kind)
{
    const Regions regions{open};
    return regions.maskOf([main = mainRegion(regions, joints, kind)](int region) { return region == main; });
}

Joints jointsOf(const Grid<TileId>& cells, PieceKind kind, const TileSet& tiles)
{
    // A joint that goes unused becomes wall, so nothing may depend on walking through one.
    Mask lasting = tiles.walkable(cells);
    std::vector<Joint> candidates;
    if (kind == PieceKind::Room) {
        candidates = outerDoors(cells, lasting);
        for (const Joint door : candidates) {
            lasting[door.at] = false;
        }
    } else if (kind != PieceKind::Level) {
        candidates = edgeJoints(lasting);
        const Rect inside = lasting.bounds().grown(-1);
        for (const Point cell : lasting.bounds()) {
            lasting[cell] = lasting[cell] && inside.contains(cell);
        }
    }
    Joints joints{.interior = mainRegionOf(lasting, candidates, kind)};
    for (const Joint joint : candidates) {
        (joints.interior[joint.at - stepTo(joint.side)] ? joints.usable : joints.cutOff).push_back(joint);
    }
    return joints;
}

template <class Fails>
void doubt(Joints& joints, Fails fails)
{
    std::ranges::copy_if(joints.usable, std::back_inserter(joints.uncertain), fails);
    std::erase_if(joints.usable, fails);
}

} // namespace

Sides Joints::sides() const
{
    Sides result;
    for (const Joint joint : usable) {
        result.add(joint.side);
    }
    return result;
}

std::vector<Joint> Joints::all() const
{
    std::vector<Joint> joints = usable;
    joints.insert(joints.end(), cutOff.begin(), cutOff.end());
    joints.insert(joints.end(), uncertain.begin(), uncertain.end());
    return joints;
}

Joints findJoints(const Piece& piece, const TileSet& tiles)
{
    if (piece.map.chances.empty()) {
        return jointsOf(piece.map.tiles, piece.kind, tiles);
    }
    Joints joints = jointsOf(mostOpenTiles(piece.map, tiles), piece.kind, tiles);
    if (joints.usable.empty()) {
        return joints;
    }
    for (const Map& outcome : worstOutcomes(piece.map, tiles)) {
        const Mask walkable = tiles.walkable(outcome.tiles);
        doubt(joints, [&walkable](Joint joint) { return !walkable[joint.at]; });
        const Mask interior = interiorWithin(joints, walkable, piece.kind);
        doubt(joints, [&interior](Joint joint) { return !interior[joint.at - stepTo(joint.side)]; });
    }
    return joints;
}

Mask interiorWithin(const Joints& joints, const Mask& walkable, PieceKind kind)
{
    Mask open = joints.interior;
    for (const Point cell : open.bounds()) {
        open[cell] = open[cell] && walkable[cell];
    }
    return mainRegionOf(open, joints.usable, kind);
}

Mask outsideOf(const Grid<TileId>& tiles)
{
    Mask outside{tiles.size()};
    const auto claim = [&](Point cell) {
        return tiles[cell] == TileId::Void && !std::exchange(outside[cell], true);
    };
    for (const Point cell : tiles.bounds()) {
        if (tiles.bounds().onEdge(cell)) {
            flood(tiles.bounds(), cell, claim);
        }
    }
    return outside;
}

} // namespace mattock
