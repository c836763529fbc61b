#include "generators/core/draft.h"

#include "generators/core/doorways.h"
#include "generators/core/room_dice.h"
#include "model/map/placed_values.h"

namespace mattock {

namespace {

/// Copies a piece's cells into `level`, where no room has been yet, and gives them to `room`.
void layBody(Level& level, Pose pose, const Grid<TileId>& body, Point corner, RoomIndex room)
{
    const auto indexOf = [width = body.width()](Point cell) { return (cell.y * width) + cell.x; };
    const Size size = pose.size();
    const Orientation back = pose.orientation.inverse();
    const int across = indexOf(back.apply({1, 0}, {1, 1}));
    const std::span ownTiles = body.cells();
    const std::span ownFloors = pose.prepared->piece->map.floors.cells();
    // A chunk has no void, and has its slot to itself.
    const bool isPlainChunk =
        pose.prepared->piece->kind == PieceKind::Chunk && !pose.prepared->hasFloorStyles;
    for (int y = 0; y < size.height; ++y) {
        // Spans and plain indices: after each byte written through a grid, the compiler must read the grid
        // anew.
        const std::span tiles = level.map.tiles.row(corner.y + y).subspan(corner.x, size.width);
        const std::span floors = level.map.floors.row(corner.y + y).subspan(corner.x, size.width);
        const std::span owners = level.owners.row(corner.y + y).subspan(corner.x, size.width);
        int from = indexOf(back.apply({0, y}, size));
        if (isPlainChunk) {
            for (int x = 0; x < size.width; ++x, from += across) {
                tiles[x] = ownTiles[from];
            }
            std::ranges::fill(owners, room);
            continue;
        }
        for (int x = 0; x < size.width; ++x, from += across) {
            if (ownTiles[from] != TileId::Void && owners[x] == noRoom) {
                tiles[x] = ownTiles[from];
                floors[x] = ownFloors[from];
                owners[x] = room;
            }
        }
    }
}

/// The number in the level of a placed piece's key, lock, lever, gate or stairs. `own` has those of its pairs
/// so far.
int keyNumberOf(const Entity& entity, const Map& painted, std::map<int, int>& own, Draft& draft)
{
    const auto isEnd = [&entity](const Entity& other) {
        return other.kind == kinds::linkedStairs && other[fields::key] == entity[fields::key];
    };
    const auto isPartner = [&entity](const Entity& other) { return areLinked(entity, other); };
    const bool isPaired = isEnd(entity) ? std::ranges::count_if(painted.entities, isEnd) > 1
                                        : std::ranges::any_of(painted.entities, isPartner);
    const auto [number, isNew] =
        (isPaired ? own : draft.sharedKeys).try_emplace(entity[fields::key], draft.nextKey);
    draft.nextKey += isNew ? 1 : 0;
    return number->second;
}

/// What a room of the draft will be numbered in the whole level.
RoomIndex numberInLevel(const Draft& draft, RoomIndex room)
{
    return room + (draft.surroundings != nullptr ? countOf(draft.surroundings->outer.level.rooms) : 0);
}

Placement placementOf(const Room& room)
{
    return {room.orientation, room.orientation.apply(room.bounds.size()), room.bounds.corner()};
}

/// Lists a joint that has markers. `opened` is a part of it, or the whole; the markers there speak first.
void listJoint(Draft& draft, RoomIndex room, Pose pose, const Joint& opened)
{
    Level& level = draft.level;
    const auto whole = std::ranges::find_if(pose.joints(), [&opened](const Joint& joint) {
        return joint.side == opened.side && joint.cells.contains(opened.cells);
    });
    const Placement placement = placementOf(level.rooms[room]);
    UsedJoint used{room, opened.cells.moved(placement.offset), opened.name};
    bool isMarked = false;
    for (const Rect cells : {opened.cells, whole != pose.joints().end() ? whole->cells : Rect{}}) {
        for (const Entity& marker : pose.prepared->jointMarkers) {
            if (cells.moved(placement.offset).contains(placement(marker.at))) {
                used.fields.insert(marker.fields.begin(), marker.fields.end());
                isMarked = true;
            }
        }
    }
    placement.applyTo(used.fields);
    scopeToRoom(used.fields, numberInLevel(draft, room));
    if (isMarked && !contains(level.joints, used)) {
        level.joints.push_back(std::move(used));
    }
}

} // namespace

Rng StageSeeds::dice(Stage stage) const
{
    static constexpr auto keys = [] {
        std::array<std::uint64_t, allStages.size()> hashes{};
        std::ranges::transform(allStages, hashes.begin(),
                               [](Stage each) { return hashText(stageNames[each]); });
        return hashes;
    }();
    return Rng{(*this)[stage]}.fork(keys.at(static_cast<std::size_t>(stage)));
}

Rng Draft::diceIn(Stage stage, RoomIndex room) const
{
    const auto kept = frozenSeeds.find(room);
    const StageSeeds& own = kept == frozenSeeds.end() ? seeds : kept->second;
    return inStream((isRoomOfNode(*this, room) ? seedsOfNode(own, plan.nodes[room].name) : own).dice(stage));
}

bool Draft::showsFace(Point cell) const
{
    const Point below = cell + Point{0, 1};
    return (tile(cell) == TileId::Wall || tile(cell) == TileId::CrackedWall) && isOpen(below)
           && tile(below) != TileId::Door;
}

Mask Draft::cellsOfParts(std::string_view labels) const
{
    Mask wanted{bounds().size()};
    Mask barred{bounds().size()};
    bool wantsAny = false;
    for (const std::string_view piece : split(labels, ',')) {
        const std::string_view label = trimmed(piece);
        const bool isBarred = label.starts_with('-');
        wantsAny = wantsAny || (!isBarred && !label.empty());
        if (const auto part = parts.find(label.substr(isBarred ? 1 : 0)); part != parts.end()) {
            const std::span cells = (isBarred ? barred : wanted).cells();
            std::ranges::transform(cells, part->second.cells(), cells.begin(), std::logical_or{});
        }
    }
    wanted.fill(wantsAny ? Rect{} : bounds(), true);
    subtract(wanted, barred);
    return wanted;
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
    level.links.clear();
    level.joints.clear();
    ways.clear();
    wideJoints.clear();
    requiredJoints.clear();
    paintedBarriers.clear();
    sharedKeys = surroundings != nullptr ? surroundings->outer.sharedKeys : std::map<int, int>{};
    markers.clear();
    level.owners = Grid<RoomIndex>{size, noRoom};
    reserved = Mask{size};
    doorways = Mask{size};
    nextKey = surroundings != nullptr ? surroundings->outer.nextKey : firstPaintedKey;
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
    const Piece& piece = *pose.prepared->piece;
    const RoomIndex index = countOf(level.rooms);
    // Walls follow the layout's seed, so that rerolling decor or population never moves one.
    const std::optional<PieceBody> drawn =
        pose.prepared->outcome(level.tileSet, diceIn(Stage::Layout, index)
                                                  .fork(pose.prepared->key)
                                                  .forkAt(isRoomOfNode(*this, index) ? Point{} : corner));
    const auto& [body, entities, inside] = drawn ? *drawn : pose.prepared->body;
    layBody(level, pose, body, corner, index);
    for (const Joint& joint : pose.joints()) {
        if (!joint.isDoorPlace) {
            markDoorway(doorways, joint, corner);
        }
        if (joint.use.required && role != RoomRole::Filler) {
            requiredJoints.push_back({index, joint.door().moved(corner)});
        }
    }
    const Placement placement{pose.orientation, body.size(), corner};
    const RoomIndex number = numberInLevel(*this, index);
    std::map<int, int> ownKeys;
    for (const Entity& painted : entities) {
        Entity& placed = (isStartOrExit(painted.kind) ? markers : level.map.entities).emplace_back(painted);
        placement.applyTo(placed);
        scopeToRoom(placed, number);
        if (isLinked(placed.kind) || placed.kind == kinds::linkedStairs) {
            placed.values.set(fields::key, keyNumberOf(painted, piece.map, ownKeys, *this));
        }
        if (isBarrier(placed.kind) || placed.kind == kinds::oneWay || placed.kind == kinds::linkedStairs) {
            paintedBarriers.push_back({index, placed.footprint()});
        }
    }
    for (const NamedRegion& region : piece.map.regions) {
        placement.applyTo(level.map.regions.emplace_back(region));
        scopeToRoom(level.map.regions.back().fields, number);
    }
    level.rooms.push_back(
        {Rect::at(corner, pose.size()), role, piece.name, pose.orientation, piece.tags, piece.map.fields});
    placement.applyTo(level.rooms.back().fields);
    scopeToRoom(level.rooms.back().fields, number);
    if (inside) {
        level.rooms.back().inside = placement(*inside);
    }
    return index;
}

Rect Draft::openJoint(RoomIndex room, Pose pose, const Joint& joint)
{
    const Piece& piece = *pose.prepared->piece;
    const Point corner = level.rooms[room].bounds.corner();
    const Rect cells = joint.cells.moved(corner);
    for (const Point cell : cells) {
        const TileId painted = piece.map.tiles[cellInPiece(level.rooms[room], cell)];
        if (painted == TileId::Door || !isOpen(cell)) {
            tile(cell) = level.tileSet[painted].walkable ? painted : TileId::Floor;
        }
    }
    if (joint.isDoorPlace) {
        markDoorway(doorways, joint, corner);
    }
    if (joint.width() > 1
        && (piece.kind == PieceKind::Room || tile(joint.door().corner() + corner) == TileId::Door)) {
        wideJoints.push_back(cells);
    }
    if (!pose.prepared->jointMarkers.empty()) {
        listJoint(*this, room, pose, joint);
    }
    return cells;
}

Problem Draft::problemIn(RoomIndex room, Point cell, std::string rule, std::string message) const
{
    return {.rule = std::move(rule),
            .message = std::move(message),
            .piece = level.rooms[room].piece,
            .cell = cellInPiece(level.rooms[room], cell)};
}

Problem Draft::problemWith(const Entity& entity, std::string rule, std::string message) const
{
    for (const Room& room : level.rooms) {
        const PiecePtr piece =
            room.bounds.contains(entity.at) ? prepared.project().findPiece(room.piece) : nullptr;
        for (const Entity& painted : piece ? std::span{piece->map.entities} : std::span<const Entity>{}) {
            if (painted.kind == entity.kind && placementOf(room)(painted.footprint()) == entity.footprint()) {
                return {.rule = std::move(rule),
                        .message = std::move(message),
                        .piece = room.piece,
                        .cell = painted.at};
            }
        }
    }
    // It has stepped aside, to a cell of its own room.
    return problemIn(level.owners[entity.at], entity.at, std::move(rule), std::move(message));
}

void Draft::checkCancelled() const
{
    if (watcher.cancelled && watcher.cancelled()) {
        throw Cancelled{};
    }
}

} // namespace mattock
