#include "generators/shaping/ground.h"

#include "generators/core/room_dice.h"
#include "model/grid/regions.h"
#include "model/map/passage_walks.h"
#include "model/map/reachable.h"

namespace mattock {

namespace {

/// For each zone that lies at one of the `doors`, the connected whole that it is a part of.
std::vector<int> wholesOfZones(const Draft& draft, const Regions& zones, const std::vector<Point>& doors)
{
    const StairRegions wholes{draft.level.walkable(), draft.level.map.entities};
    std::vector<int> wholeOfZone(zones.count(), Regions::none);
    for (const Point door : doors) {
        for (const Point step : fourSteps) {
            if (const int zone = zones.at(door + step); zone != Regions::none) {
                // Until its stairs are set, a flow's floors are not joined, but they are one level.
                wholeOfZone[zone] = draft.plan.nodes.empty() ? wholes.at(door) : 0;
            }
        }
    }
    return wholeOfZone;
}

/// Reserves the rock that keeps apart the floor on the two sides of each barred door. The floor between such
/// doors falls into zones, and each zone claims the cells that are nearest to it. Where the claims of two
/// zones of one connected whole meet, the rock stays. It stays for good, so that a zone which one pass cuts
/// up is not joined to its neighbour by the next.
void reserveRockBetweenZones(Draft& draft)
{
    const std::vector<Entity>& entities = draft.level.map.entities;
    const Mask walkable = draft.level.walkable();
    Mask floor = walkable;
    std::vector<Point> doors;
    for (const Entity& entity : entities) {
        if (standsOnDoor(entity.kind)) {
            floor[doors.emplace_back(entity.at)] = false;
        }
    }
    if (doors.empty()) {
        return;
    }
    const Regions zones{floor};
    const std::vector<int> wholeOfZone = wholesOfZones(draft, zones, doors);
    Grid<int> claims{floor.size(), Regions::none};
    std::vector<Point> queue;
    zones.forEachStrip([&](Strip strip, int zone) {
        for (const Point cell : wholeOfZone[zone] != Regions::none ? strip.cells() : Rect{}) {
            claims[queue.emplace_back(cell)] = zone;
        }
    });
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Point cell = queue[next];
        for (const Point step : fourSteps) {
            const Point beside = cell + step;
            const int other = claims.valueOr(beside, claims[cell]);
            if (other == Regions::none) {
                claims[queue.emplace_back(beside)] = claims[cell];
            } else if (other != claims[cell] && wholeOfZone[other] == wholeOfZone[claims[cell]]) {
                draft.reserved[cell] = draft.reserved[cell] || !walkable[cell];
            }
        }
    }
}

void keepWhatEntitiesNeed(const Draft& draft, Mask& kept)
{
    const auto keep = [&](const Entity& entity) {
        const bool needsFrame = standsOnDoor(entity.kind) || entity.kind->footing == Footing::Door;
        kept.fill(entity.footprint().grown(needsFrame ? 1 : 0), true);
    };
    std::ranges::for_each(draft.level.map.entities, keep);
    std::ranges::for_each(draft.markers, keep);
}

Mask keptCellsOf(Draft& draft)
{
    reserveRockBetweenZones(draft);
    Mask kept{draft.bounds().size(), true};
    kept.fill(draft.bounds().grown(draft.isLand ? 0 : -1), false);
    const std::span cells = kept.cells();
    std::ranges::transform(cells, draft.reserved.cells(), cells.begin(), std::logical_or{});
    if (!draft.scope.empty()) {
        std::ranges::transform(cells, draft.scope.cells(), cells.begin(),
                               [](Flag isKept, Flag isInScope) { return isKept || !isInScope; });
    }
    keepWhatEntitiesNeed(draft, kept);

    return kept;
}

/// Takes out the cells of pieces, and the floor at their open joints.
void sparePieces(const Draft& draft, Mask& changeable)
{
    for (RoomIndex index = 0; const Room& room : draft.level.rooms) {
        for (const Point cell : room.piece.empty() ? Rect{} : room.bounds) {
            if (draft.level.owners[cell] != index) {
                continue;
            }
            changeable[cell] = false;
            for (const Point step :
                 draft.isOpen(cell) ? std::span<const Point>{fourSteps} : std::span<const Point>{}) {
                changeable.fill(Rect::at(cell + step), false);
            }
        }
        if (room.inside && isRoomOfNode(draft, index)) {
            changeable[*room.inside] = false;
        }
        ++index;
    }
}

} // namespace

Ground::Ground(Draft& draft)
    : m_draft{draft},
      m_kept{keptCellsOf(draft)},
      m_changeable{maskWhere(m_kept, std::logical_not{})},
      m_bounds{draft.scope.empty() ? draft.bounds() : boundsOfCells(draft.scope)}
{
    sparePieces(draft, m_changeable);
    for (const Link& link : draft.level.links) {
        for (const Point cell : link.cells) {
            m_changeable[cell] = false;
        }
    }
}

bool Ground::set(Point cell, TileId tile)
{
    if (!canChange(cell)) {
        return false;
    }
    layTile(m_draft, cell, tile);
    return true;
}

Mask Ground::withPaintedWalls() const
{
    const Level& level = m_draft.level;
    const Mask walkable = level.walkable();
    const Mask sealed = sealedOnPurpose(level.map, level.rooms, walkable);
    const auto isSpoiltBy = [&](Point beside) {
        return walkable.valueOr(beside, false) && (sealed[beside] || m_draft.tile(beside) == TileId::Door);
    };
    Mask cells = m_changeable;
    for (const Point cell : m_bounds) {
        if (m_draft.tile(cell) == TileId::Wall && m_draft.isPainted(cell) && !m_kept[cell] && !sealed[cell]) {
            cells[cell] =
                std::ranges::none_of(fourSteps, [&](Point step) { return isSpoiltBy(cell + step); });
        }
    }
    return cells;
}

void layTile(Draft& draft, Point cell, TileId tile)
{
    draft.tile(cell) = tile;
    if (!draft.level.tileSet[tile].walkable && draft.level.tileSet[tile].opaque) {
        return;
    }
    for (const Point step : eightSteps) {
        if (draft.level.map.tiles.valueOr(cell + step, TileId::Wall) == TileId::Void) {
            draft.tile(cell + step) = TileId::Wall;
        }
    }
}

void releaseRoom(Draft& draft, RoomIndex room)
{
    if (room == noRoom || !draft.level.rooms[room].piece.empty() || isRoomOfNode(draft, room)) {
        return;
    }
    for (const Point cell : draft.level.rooms[room].bounds) {
        RoomIndex& owner = draft.level.owners[cell];
        owner = owner == room ? noRoom : owner;
    }
    draft.level.rooms[room].inside.reset();
}

TileId tileNamed(const Draft& draft, std::string_view parameter, const std::string& name)
{
    const TileSet& tiles = draft.level.tileSet;
    const TileId tile = tiles.find(name).value_or(TileId::Void);
    if (tile == TileId::Void) {
        std::vector<std::string> names = namesOf(tiles.all());
        names.erase(names.begin());
        throw Failure{"missing-content",
                      fmt::format("{} is '{}', and must be one of {}", parameter, name, listed(names, "or"))};
    }
    return tile;
}

Rect boundsOfCells(const Mask& mask)
{
    Rect bounds;
    for (const Strip strip : stripsOf(mask)) {
        bounds = bounds.united(strip.cells());
    }
    return bounds;
}

} // namespace mattock
