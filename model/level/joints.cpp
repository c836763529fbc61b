#include "model/level/joints.h"

#include "model/grid/flood.h"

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

int regionBehind(const Regions& regions, Joint joint)
{
    return regions.label[joint.at - stepTo(joint.side)];
}

/// The region that joins the most sides (for a room, doors); of those, the largest.
int mainRegion(const Regions& regions, const std::vector<Joint>& joints, PieceKind kind)
{
    std::vector<Sides> sides(regions.sizes.size());
    std::vector<int> ways(regions.sizes.size());
    for (const Joint joint : joints) {
        if (const int region = regionBehind(regions, joint); region != Regions::none) {
            sides[region].add(joint.side);
            ways[region] = kind == PieceKind::Room ? ways[region] + 1 : sides[region].count();
        }
    }
    int best = Regions::none;
    for (int region = 0; region < countOf(ways); ++region) {
        if (best == Regions::none
            || std::pair{ways[region], regions.sizes[region]} > std::pair{ways[best], regions.sizes[best]}) {
            best = region;
        }
    }
    return best;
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
    return joints;
}

Joints findJoints(const Piece& piece, const TileSet& tiles)
{
    // A joint that goes unused becomes wall, so nothing may depend on walking through one.
    Mask lasting = tiles.walkable(piece.map.tiles);
    std::vector<Joint> candidates;
    if (piece.kind == PieceKind::Room) {
        candidates = outerDoors(piece.map.tiles, lasting);
        for (const Joint door : candidates) {
            lasting[door.at] = false;
        }
    } else if (piece.kind != PieceKind::Level) {
        candidates = edgeJoints(lasting);
        const Rect inside = lasting.bounds().grown(-1);
        for (const Point cell : lasting.bounds()) {
            lasting[cell] = lasting[cell] && inside.contains(cell);
        }
    }

    const Regions regions = findRegions(lasting);
    const int main = mainRegion(regions, candidates, piece.kind);
    const auto isMain = [main](int region) { return region == main && main != Regions::none; };
    Joints joints{.interior = Mask{lasting.size()}};
    std::ranges::transform(regions.label.cells(), joints.interior.cells().begin(), isMain);
    for (const Joint joint : candidates) {
        (isMain(regionBehind(regions, joint)) ? joints.usable : joints.cutOff).push_back(joint);
    }
    return joints;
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
