#include "model/map/joints/joints.h"

#include "model/grid/regions.h"
#include "model/map/joints/door_places.h"
#include "model/map/joints/one_way_joints.h"
#include "model/map/joints/outline.h"
#include "model/map/links.h"
#include "model/map/outcome.h"
#include "model/map/solids.h"

#include <fmt/core.h>

#include <tuple>
#include <utility>

// Joints are found and judged in lanes one cell wide, since the cells of one run may lead to different floor.
// Only at the end are neighbouring lanes that fared alike merged into one joint.

namespace mattock {

namespace {

/// The region that joins the most sides (for a room, doors); of those, the largest.
int mainRegion(const Regions& regions, const std::vector<Joint>& joints, PieceKind kind)
{
    std::vector<Sides> sides(regions.count());
    std::vector<int> ways(regions.count());
    for (const Joint& joint : joints) {
        for (const Point cell : joint.behind()) {
            if (const int region = regions.at(cell); region != Regions::none) {
                sides[region].add(joint.side);
                ways[region] = kind == PieceKind::Room ? ways[region] + 1 : sides[region].count();
            }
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

/// A joint that goes unused becomes wall, so nothing may depend on walking through one.
Mask floorWithout(const Outline& outline, PieceKind kind, const TileSet& tiles)
{
    Mask floor = tiles.walkable(outline.tiles);
    for (const Joint& lane : outline.lanes) {
        floor.fill(lane.cells, false);
    }
    if (kind == PieceKind::Chunk || kind == PieceKind::Cavern) {
        const Rect inside = floor.bounds().grown(-1);
        for (const Point cell : floor.bounds()) {
            floor[cell] = floor[cell] && inside.contains(cell);
        }
    }
    return floor;
}

bool backsOntoAnother(const Joint& lane, const std::vector<Joint>& lanes)
{
    return std::ranges::any_of(lanes, [&lane](const Joint& other) {
        return other.side == opposite(lane.side) && other.door() == lane.behind();
    });
}

Joints lanesOf(const Piece& piece, const TileSet& tiles)
{
    Outline outline = outlineOf(piece, tiles);
    const Mask floor = floorWithout(outline, piece.kind, tiles);
    const bool isRoom = piece.kind == PieceKind::Room;
    std::vector<Joint> lanes = std::move(outline.lanes);
    if (isRoom) {
        std::ranges::move(markedDoorPlaces(piece.map, outline.tiles, floor), std::back_inserter(lanes));
    }
    Joints joints{.outline = std::move(outline.tiles),
                  .interior = mainRegionOf(floor, lanes, piece.kind),
                  .areBackToBack = isRoom && !contains(floor.cells(), Flag{true})};
    if (isRoom && lanes.empty()) {
        lanes = doorPlacesAllRound(piece.map, joints.outline, joints.interior);
    }
    for (const Joint& lane : lanes) {
        const bool joinsUp = joints.areBackToBack ? backsOntoAnother(lane, lanes)
                                                  : joints.interior[lane.behind().corner()].value != 0;
        (joinsUp ? joints.usable : joints.cutOff).push_back(lane);
    }
    joints.areBackToBack = joints.areBackToBack && !joints.usable.empty();
    return joints;
}

/// A door place that may fail is simply not offered.
template <class Fails>
void doubt(Joints& joints, Fails fails)
{
    std::ranges::copy_if(joints.usable, std::back_inserter(joints.uncertain),
                         [&](const Joint& lane) { return !lane.isDoorPlace && fails(lane); });
    std::erase_if(joints.usable, fails);
}

void doubtChances(Joints& joints, const Piece& piece, const TileSet& tiles)
{
    for (const Map& outcome : worstOutcomes(piece.map, tiles)) {
        const Mask walkable = tiles.walkable(outcome.tiles);
        doubt(joints,
              [&](const Joint& lane) { return !lane.isDoorPlace && !walkable[lane.door().corner()]; });
        if (!joints.areBackToBack) {
            const Mask interior = interiorWithin(joints, walkable, piece.kind);
            doubt(joints, [&interior](const Joint& lane) { return !interior[lane.behind().corner()]; });
        }
    }
}

std::vector<Joint> merged(std::vector<Joint> lanes)
{
    std::ranges::sort(lanes, {}, [](const Joint& lane) {
        return std::tuple{lane.side, lane.along().x != 0 ? lane.cells.y : lane.cells.x, lane.offset()};
    });
    std::vector<Joint> joints;
    for (Joint& lane : lanes) {
        if (!joints.empty()
            && joints.back().part(joints.back().offset() + joints.back().width(), 1) == lane) {
            joints.back().cells = joints.back().cells.united(lane.cells);
        } else {
            joints.push_back(std::move(lane));
        }
    }
    std::ranges::sort(joints, {},
                      [](const Joint& joint) { return std::pair{joint.door().corner(), joint.side}; });
    return joints;
}

/// Moves to `blocked` the joints with no lane that gets past the solid things. `clear` is the walkable cells
/// that those leave free. A painted joint opens whole, so one lane is enough for it; a door place may open at
/// any one lane, so it loses each that fails.
void dropBlocked(Joints& joints, const Mask& clear, const Piece& piece, std::vector<Joint>& blocked)
{
    const auto isClear = [&clear](Point cell) -> bool { return clear[cell]; };
    const std::vector<Joint> lanes = std::exchange(joints.usable, {});
    std::ranges::copy_if(lanes, std::back_inserter(joints.usable),
                         [&](const Joint& lane) { return std::ranges::all_of(lane.cells, isClear); });
    const Mask reach = joints.areBackToBack ? clear : interiorWithin(joints, clear, piece.kind);
    joints.usable.clear();
    const auto passes = [&](const Joint& lane) {
        return std::ranges::all_of(lane.cells, isClear) && reach[lane.behind().corner()];
    };
    // A room with a marker has door places only where its markers are.
    const bool isMarked = piece.map.find(kinds::joint).has_value();
    for (const Joint& joint : merged(lanes)) {
        std::vector<Joint> own;
        own.reserve(joint.width());
        for (int along = 0; along < joint.width(); ++along) {
            own.push_back(joint.part(joint.offset() + along, 1));
        }
        const bool isLost = std::ranges::none_of(own, passes);
        for (const Joint& lane : own) {
            if (isLost && (isMarked || !lane.isDoorPlace)) {
                blocked.push_back(lane);
            } else {
                (lane.isDoorPlace && !passes(lane) ? joints.obstructed : joints.usable).push_back(lane);
            }
        }
    }
}

void heedSolids(Joints& joints, const Piece& piece, const TileSet& tiles)
{
    const auto withJointsOpen = [&joints](Mask walkable) {
        for (const Joint& lane : joints.usable) {
            walkable.fill(lane.cells, true);
        }
        return walkable;
    };
    dropBlocked(joints,
                withoutCertainSolids(withJointsOpen(tiles.walkable(joints.outline)), piece.map.entities),
                piece, joints.cutOff);
    for (const Map& outcome : hasChance(piece.map) ? worstOutcomes(piece.map, tiles) : std::vector<Map>{}) {
        dropBlocked(joints, withoutSolids(withJointsOpen(tiles.walkable(outcome.tiles)), outcome.entities),
                    piece, joints.uncertain);
    }
    joints.areBackToBack = joints.areBackToBack && !joints.usable.empty();
}

/// A lock or gate on a joint is of no use unless the joint is. If the piece holds what opens it, nobody can
/// come in that way.
void readMarkers(std::vector<Joint>& joints, const Map& map)
{
    const auto linked = linkedEntities(map);
    for (const EntityKind& kind : {kinds::joint, kinds::lock, kinds::gate}) {
        for (const Entity& entity : map.entities) {
            const auto joint =
                entity.kind != kind ? joints.end() : std::ranges::find_if(joints, [&](const Joint& each) {
                    return !each.isDoorPlace && each.cells.contains(entity.at);
                });
            if (joint != joints.end() && kind == kinds::joint) {
                joint->name = entity.type;
                joint->use = useOf(entity);
            } else if (joint != joints.end()) {
                const bool onlyLeadsOut = joint->use.way == JointWay::Both && hasPartner(entity, linked);
                joint->use = {onlyLeadsOut ? JointWay::Out : joint->use.way, true};
            }
        }
    }
}

} // namespace

Sides sidesOf(const std::vector<Joint>& joints)
{
    Sides sides;
    for (const Joint& joint : joints) {
        sides.add(joint.side);
    }
    return sides;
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
    Joints joints = lanesOf(piece, tiles);
    if (!piece.map.chances.empty() && !joints.usable.empty()) {
        doubtChances(joints, piece, tiles);
    }
    if (!joints.usable.empty() && hasSolids(piece.map)) {
        heedSolids(joints, piece, tiles);
    }
    for (std::vector<Joint>* list : {&joints.usable, &joints.cutOff, &joints.uncertain}) {
        if (!list->empty()) {
            *list = merged(std::move(*list));
            readMarkers(*list, piece.map);
        }
    }
    heedOneWays(joints, piece, tiles);
    for (Joint& joint : joints.usable) {
        joint.use.required = joint.use.required || joints.areBackToBack;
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

std::string describeDoor(const Joint& joint)
{
    return fmt::format("{}{}door",
                       joint.width() > 1 && !joint.isDoorPlace ? fmt::format("{}-wide ", joint.width()) : "",
                       joint.name.empty() ? "" : fmt::format("'{}' ", joint.name));
}

} // namespace mattock
