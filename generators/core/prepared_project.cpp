#include "generators/core/prepared_project.h"

#include "model/map/checks/level_check.h"
#include "model/map/checks/one_way_check.h"
#include "model/map/checks/passage_check.h"
#include "model/map/checks/piece_check.h"
#include "model/map/field_defaults.h"
#include "model/map/footing.h"
#include "model/map/outcome.h"
#include "model/map/placed_values.h"
#include "model/map/reachable.h"
#include "model/map/solids.h"
#include "model/map/wide_doors.h"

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
    Mask sealed = markedAsSealed(map, floor);
    for (int index = 0, count = countOf(map.entities); index < count; ++index) {
        const Point at = map.entities[index].at;
        if (floor[at] && !joints.interior[at] && !sealed[at] && !map.bounds().onEdge(at)
            && !isStartOrExit(map.entities[index].kind)) {
            map.entities.push_back({.kind = kinds::sealed, .at = at});
            sealed = markedAsSealed(map, floor);
        }
    }
}

/// An entity off the piece's own floor would turn up in whatever lies next to the piece.
bool belongs(const Entity& entity, const Grid<TileId>& body, const Mask& floor, const Joints& joints)
{
    if (entity[fields::mounted]) {
        return body.valueOr(entity.at, TileId::Void) != TileId::Void;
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

/// The same for a thing of the designer's own, which must have its footing in `map`, where the joints are
/// open.
bool ownThingBelongs(const Entity& entity, const Map& map, const Mask& floor, const Joints& joints,
                     const TileSet& tiles)
{
    const auto stays = [&](Point cell) {
        return floor[cell] || std::ranges::any_of(joints.usable, [cell](const Joint& joint) {
                   return joint.cells.contains(cell);
               });
    };
    const Footing footing = entity.kind->footing;
    return hasItsFooting(entity, map.tiles, tiles)
           && (footing == Footing::Wall || footing == Footing::Anywhere
               || std::ranges::all_of(entity.footprint(), stays));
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

PieceBody bodyOf(const Map& map, const Joints& joints, PieceKind kind, const TileSet& tiles)
{
    const Mask sealed = markedAsSealed(map, floorBesideJoints(map, joints, tiles));
    PieceBody body{.tiles = map.tiles, .inside = middleOf(joints.interior)};
    for (const Point cell : map.bounds()) {
        const bool stays = joints.interior[cell] || (sealed[cell] && !map.bounds().onEdge(cell));
        if (tiles[body.tiles[cell]].walkable && !stays) {
            body.tiles[cell] = TileId::Wall;
        }
    }
    if (joints.areBackToBack) {
        body.inside = joints.usable.front().door().corner();
    }
    const Mask floor = tiles.walkable(body.tiles);
    std::ranges::copy_if(map.entities, std::back_inserter(body.entities), [&](const Entity& entity) {
        return entity.kind->isCustom ? ownThingBelongs(entity, map, floor, joints, tiles)
                                     : map.bounds().contains(Rect::at(entity.at, entity.size))
                                           && belongs(entity, body.tiles, floor, joints);
    });
    if (!joints.areBackToBack && hasSolids(map)) {
        body.inside = middleOf(interiorWithin(joints, withoutSolids(floor, body.entities), kind));
    }
    return body;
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

/// The piece with the points and references that are to be placed with it: those that are defaults too, but
/// no point that lies off it.
PiecePtr withValuesToPlace(const PiecePtr& piece, const FieldDefaults& defaults)
{
    if (defaults.empty() && !hasPointsOff(piece->map)) {
        return piece;
    }
    auto copy = std::make_shared<Piece>(*piece);
    defaults.fill(copy->map);
    dropPointsOff(copy->map);
    return copy;
}

PreparedPiece study(const PiecePtr& piece, const Definitions& definitions, JointNames& names)
{
    PreparedPiece prepared{
        .piece = piece, .key = hashText(piece->name), .joints = findJoints(*piece, definitions.tiles)};
    Map map = outlined(*piece, prepared.joints, definitions.tiles);
    sealFurnishedFloor(map, prepared.joints, definitions.tiles);
    prepared.body = bodyOf(map, prepared.joints, piece->kind, definitions.tiles);
    for (const Orientation orientation : allOrientations) {
        for (const Joint& joint : prepared.joints.usable) {
            prepared.turnedJoints[orientation.code].push_back(oriented(joint, orientation, map.size()));
        }
    }
    prepared.doors = doorsAmong(prepared.joints.usable);
    prepared.hasFloorStyles = hasFloorStyles(map);
    for (const Entity& entity : piece->map.entities) {
        if (entity.kind == kinds::joint) {
            prepared.jointMarkers.push_back(entity);
        } else if (entity.kind->mostInLevel) {
            ++prepared.cappedKinds[entity.kind];
        }
    }
    if (piece->kind == PieceKind::Chunk) {
        prepared.openings = ChunkOpenings{prepared.turnedJoints, map.size(), names};
    }
    if (hasChance(map)) {
        prepared.unsettled = std::move(map);
    }
    Problems faults = findFaults(*piece, definitions);
    std::ranges::move(findDoorless(*piece), std::back_inserter(faults));
    std::ranges::copy_if(findBadPassages(*piece, definitions.tiles), std::back_inserter(faults),
                         [](const Problem& problem) { return problem.severity == Severity::Error; });
    if (!faults.empty()) {
        prepared.fault = faults.front();
    }
    return prepared;
}

} // namespace

std::optional<PieceBody> PreparedPiece::outcome(const TileSet& tiles, const Rng& dice) const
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
    return bodyOf(map, drawn, piece->kind, tiles);
}

PreparedProject::PreparedProject(Project project) : m_project{std::move(project)}
{
    std::ranges::sort(m_project.pieces, {}, &Piece::name);
    JointNames names;
    const FieldDefaults defaults{definitions(), FieldDefaults::Which::WithinPiece};
    for (const PiecePtr& piece : m_project.pieces) {
        if (piece->kind != PieceKind::Level) {
            m_pieces.push_back(study(withValuesToPlace(piece, defaults), definitions(), names));
        }
    }
}

} // namespace mattock
