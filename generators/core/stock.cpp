#include "generators/core/stock.h"

#include "model/grid/rng.h"
#include "model/level/level_check.h"
#include "model/level/outcome.h"
#include "model/level/passage_check.h"
#include "model/level/piece_check.h"
#include "model/level/reachable.h"
#include "model/level/wide_doors.h"

namespace mattock {

namespace {

/// The piece's map on its outline: closed to the void under every outcome, with its tiles at their most open.
Map outlined(const Piece& piece, const Joints& joints, const TileSet& tiles)
{
    const Grid<TileId> open = mostOpenTiles(piece.map, tiles);
    Map map = piece.map;
    coverWideDoors(map, tiles);
    map.tiles = joints.outline;
    std::erase_if(map.chances, [&](const ChanceCell& cell) {
        return map.tiles[cell.at] != open[cell.at] || open[cell.at] == TileId::Void;
    });
    std::erase_if(map.entities, [](const Entity& entity) { return entity.kind == kinds::joint; });
    return map;
}

Mask floorBesideJoints(const Map& map, const Joints& joints, const TileSet& tiles)
{
    Mask floor = tiles.walkable(map.tiles);
    for (const Joint& joint : joints.all()) {
        floor.fill(joint.cells, false);
    }
    return floor;
}

/// Floor that is cut off gets filled in, which must not bury anything that is painted on it.
void sealFurnishedFloor(Map& map, const Joints& joints, const TileSet& tiles)
{
    const Mask floor = floorBesideJoints(map, joints, tiles);
    Mask sealed = sealedOnPurpose(map, {}, floor);
    for (int index = 0, count = countOf(map.entities); index < count; ++index) {
        const Point at = map.entities[index].at;
        if (floor[at] && !joints.interior[at] && !sealed[at] && !map.bounds().onEdge(at)
            && !isStartOrExit(map.entities[index].kind)) {
            map.entities.push_back({.kind = kinds::sealed, .at = at});
            sealed = sealedOnPurpose(map, {}, floor);
        }
    }
}

/// An entity off the piece's own floor would turn up in whatever lies next to the piece.
bool belongs(const Entity& entity, const Grid<TileId>& ground, const Mask& floor, const Joints& joints)
{
    if (entity[fields::mounted]) {
        return ground.valueOr(entity.at, TileId::Void) != TileId::Void;
    }
    if (entity.kind == kinds::sealed) {
        // On floor that joins up, the marker would call the whole level sealed.
        return floor.valueOr(entity.at, false) && (joints.usable.empty() || !joints.interior[entity.at]);
    }
    const auto isInJoint = [&entity](const Joint& joint) {
        return !joint.isDoorPlace && joint.cells.contains(entity.at);
    };
    return !standsInRock(entity, floor)
           || (!entity[fields::giant] && std::ranges::any_of(joints.usable, isInJoint));
}

std::optional<Point> middleOf(const Mask& interior)
{
    const Point centre = interior.bounds().centre();
    std::optional<Point> best;
    for (const Point cell : interior.bounds()) {
        if (interior[cell] && (!best || squaredLength(cell - centre) < squaredLength(*best - centre))) {
            best = cell;
        }
    }
    return best;
}

Ground groundOf(const Map& map, const Joints& joints, const TileSet& tiles)
{
    const Mask sealed = sealedOnPurpose(map, {}, floorBesideJoints(map, joints, tiles));
    Ground ground{.tiles = map.tiles, .inside = middleOf(joints.interior)};
    for (const Point cell : map.bounds()) {
        const bool stays = joints.interior[cell] || (sealed[cell] && !map.bounds().onEdge(cell));
        if (tiles[ground.tiles[cell]].walkable && !stays) {
            ground.tiles[cell] = TileId::Wall;
        }
    }
    if (joints.areBackToBack) {
        ground.inside = joints.usable.front().door().corner();
    }
    const Mask floor = tiles.walkable(ground.tiles);
    std::ranges::copy_if(map.entities, std::back_inserter(ground.entities),
                         [&](const Entity& entity) { return belongs(entity, ground.tiles, floor, joints); });
    return ground;
}

DoorCounts doorsAmong(const std::vector<Joint>& joints)
{
    DoorCounts doors{.all = countOf(joints)};
    for (const Joint& joint : joints) {
        doors.in += joint.leadsIn() ? 1 : 0;
        doors.out += joint.leadsOut() ? 1 : 0;
        doors.required += joint.use.required ? 1 : 0;
        doors.requiredIn += joint.use.required && !joint.leadsOut() ? 1 : 0;
    }
    return doors;
}

StockPiece study(const PiecePtr& piece, const Content& content, JointNames& names)
{
    StockPiece stock{
        .piece = piece, .key = hashText(piece->name), .joints = findJoints(*piece, content.tiles)};
    Map map = outlined(*piece, stock.joints, content.tiles);
    sealFurnishedFloor(map, stock.joints, content.tiles);
    stock.ground = groundOf(map, stock.joints, content.tiles);
    for (const Orientation orientation : allOrientations) {
        for (const Joint& joint : stock.joints.usable) {
            stock.turnedJoints[orientation.code].push_back(oriented(joint, orientation, map.size()));
        }
    }
    stock.doors = doorsAmong(stock.joints.usable);
    stock.hasFloorStyles = hasFloorStyles(map);
    if (piece->kind == PieceKind::Chunk) {
        stock.openings = ChunkOpenings{stock.turnedJoints, map.size(), names};
    }
    if (hasChance(map)) {
        stock.unsettled = std::move(map);
    }
    Problems faults = findFaults(*piece, content);
    std::ranges::move(findDoorless(*piece), std::back_inserter(faults));
    if (!faults.empty()) {
        stock.fault = faults.front();
    }
    return stock;
}

} // namespace

std::optional<Ground> StockPiece::outcome(const TileSet& tiles, const Rng& dice) const
{
    if (!unsettled) {
        return std::nullopt;
    }
    Map map = resolved(*unsettled, tiles, dice);
    for (const ChanceCell& cell : unsettled->chances) {
        if (map.tiles[cell.at] == TileId::Void) {
            map.tiles[cell.at] = TileId::Wall;
        }
    }
    Joints drawn = joints;
    drawn.interior = interiorWithin(joints, tiles.walkable(map.tiles), piece->kind);
    return groundOf(map, drawn, tiles);
}

Sides Pose::sides() const
{
    Sides sides;
    for (const Joint& joint : joints()) {
        sides.add(joint.side);
    }
    return sides;
}

Stock::Stock(Project project) : m_project{std::move(project)}
{
    std::ranges::sort(m_project.pieces, {}, &Piece::name);
    JointNames names;
    for (const PiecePtr& piece : m_project.pieces) {
        if (piece->kind != PieceKind::Level) {
            m_pieces.push_back(study(piece, content(), names));
        }
    }
}

} // namespace mattock
