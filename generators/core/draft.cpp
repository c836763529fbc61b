#include "generators/core/draft.h"

namespace mattock {

Rng Draft::diceIn(Stage stage, RoomIndex room) const
{
    const auto kept = keptSeeds.find(room);
    return (kept == keptSeeds.end() ? seeds : kept->second).dice(stage);
}

void Draft::begin(Size size, TileId fill)
{
    if (std::max(size.width, size.height) > limits::mapSide) {
        throw Failure{"too-large", fmt::format("the level would be {}×{} cells, and the most is {} a side",
                                               size.width, size.height, limits::mapSide)};
    }
    level.map = Map{size, fill};
    // Entities are large, so growing their list step by step is felt.
    constexpr int cellsPerEntity = 24;
    level.map.entities.reserve(size.area() / cellsPerEntity);
    level.rooms.clear();
    level.owners = Grid<RoomIndex>{size, noRoom};
    reserved = Mask{size};
    doorways = Mask{size};
    nextKey = firstPaintedKey;
}

RoomIndex Draft::addRoom(Room room)
{
    const RoomIndex index = countOf(level.rooms);
    for (int y = room.bounds.y; y < room.bounds.bottom(); ++y) {
        for (RoomIndex& owner : level.owners.row(y).subspan(room.bounds.x, room.bounds.width)) {
            owner = owner == noRoom ? index : owner;
        }
    }
    level.rooms.push_back(std::move(room));
    return index;
}

RoomIndex Draft::place(Pose pose, Point corner, RoomRole role)
{
    const Piece& piece = *pose.stock->piece;
    const RoomIndex index = countOf(level.rooms);
    // Walls follow the layout's seed, so that rerolling decor or population never moves one.
    const std::optional<Ground> drawn =
        pose.stock->outcome(level.tileSet, diceIn(Stage::Layout, index).fork(pose.stock->key).forkAt(corner));
    const auto& [ground, entities] = drawn ? *drawn : pose.stock->ground;
    const Point origin = corner + pose.orientation.apply({0, 0}, ground.size());
    const Point across = pose.orientation.apply({1, 0}, {1, 1});
    const Point down = pose.orientation.apply({0, 1}, {1, 1});
    // Spans and plain indices: after each byte written through a grid, the compiler must read the grid anew.
    const std::span tiles = level.map.tiles.cells();
    const std::span floors = level.map.floors.cells();
    const std::span owners = level.owners.cells();
    const std::span ownTiles = ground.cells();
    const std::span ownFloors = piece.map.floors.cells();
    const auto indexOf = [width = level.owners.width()](Point cell) { return (cell.y * width) + cell.x; };
    const Size size = ground.size();
    for (int y = 0, from = 0; y < size.height; ++y) {
        for (int x = 0, to = indexOf(origin + down * y); x < size.width; ++x, ++from, to += indexOf(across)) {
            if (ownTiles[from] != TileId::Void && owners[to] == noRoom) {
                tiles[to] = ownTiles[from];
                floors[to] = ownFloors[from];
                owners[to] = index;
            }
        }
    }
    for (const Joint joint : pose.joints()) {
        const Point out = stepTo(joint.side);
        for (const Point step : {Point{}, out * -1, turned(out), turned(out) * -1}) {
            if (const Point cell = corner + joint.at + step; doorways.contains(cell)) {
                doorways[cell] = true;
            }
        }
    }
    std::map<int, int> keys;
    for (const Entity& painted : entities) {
        Entity& placed = level.map.entities.emplace_back(painted);
        placed.at = corner + orientedPosition(painted, pose.orientation, ground.size());
        if (isLinked(placed.kind)) {
            placed.key = keys.try_emplace(painted.key, nextKey + countOf(keys)).first->second;
        }
    }
    nextKey += countOf(keys);
    for (const NamedRegion& region : piece.map.regions) {
        level.map.regions.emplace_back(region).bounds =
            orientedArea(region.bounds, pose.orientation, ground.size()).moved(corner);
    }
    level.rooms.push_back(
        {Rect::at(corner, pose.size()), role, piece.name, pose.orientation, piece.tags, piece.map.fields});
    return index;
}

void Draft::openJoint(RoomIndex room, Pose pose, Point at)
{
    tile(at) = pose.stock->piece->map.tiles[cellInPiece(level.rooms[room], at)];
}

void Draft::checkCancelled() const
{
    if (watcher.cancelled && watcher.cancelled()) {
        throw Cancelled{};
    }
}

} // namespace mattock
