#include "generators/passes/ends.h"

#include "model/grid/flood.h"
#include "model/grid/strips.h"
#include "model/level/level_check.h"
#include "model/level/links.h"

#include <numeric>

namespace mattock {

namespace {

/// Walking distances over part of the map.
struct Distances {
    Rect area;
    Grid<int> steps;
    /// How many steps each merit of a place for stairs is worth.
    int bonus = 8;
    int longest = std::accumulate(steps.cells().begin(), steps.cells().end(), 0,
                                  [](int a, int b) { return std::max(a, b); });
    int at(Point cell) const { return steps.valueOr(cell - area.corner(), unreachable); }
};

Distances overMap(Grid<int> steps)
{
    Distances distances{steps.bounds(), std::move(steps)};
    // On a small map a handsome place must not outweigh a far one.
    distances.bonus = std::min(distances.bonus, distances.longest / 12);
    return distances;
}

/// How far each cell of a room lies from its ways in. Nothing outside the room can change this.
Distances depthsIn(const Draft& draft, RoomIndex room, bool throughBarriers = true)
{
    const Rect area = draft.level.rooms[room].bounds;
    const auto isOwn = [&](Point cell) { return draft.level.owners.valueOr(cell, noRoom) == room; };
    Mask open{area.size()};
    std::vector<Point> waysIn;
    for (const Point cell : area) {
        open[cell - area.corner()] = isOwn(cell) && draft.isOpen(cell);
        if (std::ranges::any_of(
                fourSteps, [&](Point step) { return !isOwn(cell + step) && draft.isOpen(cell + step); })) {
            waysIn.push_back(cell - area.corner());
        }
    }
    for (const Entity& entity : draft.level.map.entities) {
        if (!throughBarriers && isBarrier(entity.kind) && area.contains(entity.at)) {
            open[entity.at - area.corner()] = false;
        }
    }
    return {area, stepsFrom(open, waysIn)};
}

/// The furthest cell that is fit for stairs, if it scores `least` or more.
/// Open, plain, unoccupied floor in a room is worth a few steps.
template <class Allowed>
std::optional<Point> bestBeyond(const Draft& draft, const Distances& distances, Allowed allowed, int least)
{
    const int bonus = distances.bonus;
    Mask occupied{distances.area.size()};
    for (const std::vector<Entity>* entities : {&draft.level.map.entities, &draft.markers}) {
        for (const Entity& entity : *entities) {
            if (entity.footprint().intersects(distances.area)) {
                occupied.fill(entity.footprint().moved(distances.area.corner() * -1), true);
            }
        }
    }
    std::optional<Point> best;
    int bestScore = least - 1;
    const auto consider = [&](Point cell) {
        const int steps = distances.at(cell);
        if (steps + (4 * bonus) <= bestScore || !allowed(cell)) {
            return;
        }
        const TileId tile = draft.level.map.tiles[cell];
        const std::array merits{
            std::ranges::all_of(eightSteps, [&](Point step) { return draft.isOpen(cell + step); }),
            tile == TileId::Floor, !occupied[cell - distances.area.corner()],
            draft.level.owners[cell] != noRoom};
        const int score = steps + (bonus * static_cast<int>(std::ranges::count(merits, true)));
        if (score > bestScore && tile != TileId::Door && !draft.reserved[cell]) {
            best = cell;
            bestScore = score;
        }
    };
    const int nearest = std::max(0, least - (4 * bonus));
    for (const Strip strip :
         stripsOf(maskWhere(distances.steps, [nearest](int steps) { return steps >= nearest; }))) {
        std::ranges::for_each(strip.cells().moved(distances.area.corner()), consider);
    }
    return best;
}

template <class Allowed>
std::optional<Point> furthestCell(const Draft& draft, const Distances& distances, Allowed allowed)
{
    // Most of a large map is too near to be worth a look.
    const auto far = bestBeyond(draft, distances, allowed, distances.longest);
    return far ? far : bestBeyond(draft, distances, allowed, 0);
}

/// Removes the painted markers of a kind, and returns those that could serve: given an end room, only its
/// own.
std::vector<Point> takeMarkers(Draft& draft, EntityKind kind, std::optional<RoomIndex> endRoom)
{
    std::vector<Point> cells;
    std::erase_if(draft.markers, [&](const Entity& entity) {
        if (entity.kind == kind && draft.isOpen(entity.at)
            && (!endRoom || draft.level.owners[entity.at] == endRoom)) {
            cells.push_back(entity.at);
        }
        return entity.kind == kind;
    });
    return cells;
}

std::optional<Point> anyOpenCell(const Draft& draft)
{
    for (const Point cell : draft.bounds()) {
        if (draft.isOpen(cell) && !draft.reserved[cell]) {
            return cell;
        }
    }
    return std::nullopt;
}

Point mark(Draft& draft, EntityKind kind, std::optional<Point> cell)
{
    if (!cell) {
        throw Failure{"no-space",
                      fmt::format("found no floor for the {}{}; enlarge the map or make its rooms smaller",
                                  entityKindNames[kind],
                                  kind == EntityKind::Exit ? " outside the start's room" : "")};
    }
    draft.level.map.entities.push_back({.kind = kind, .at = *cell});
    draft.step(draft.bounds(), "Mark the {}", entityKindNames[kind]);
    return *cell;
}

} // namespace

Point placeStart(Draft& draft)
{
    const auto anywhere = [](Point) { return true; };
    const auto room = draft.ends ? std::optional{draft.ends->first} : std::nullopt;
    const std::vector<Point> markers = takeMarkers(draft, EntityKind::Start, room);
    const Distances distances =
        room ? depthsIn(draft, *room)
             : overMap(stepsFrom(draft.level.walkable(), anyOpenCell(draft).value_or(Point{})));
    for (const Point marker : markers) {
        if (distances.at(marker) != unreachable) {
            return mark(draft, EntityKind::Start, marker);
        }
    }
    // The deepest cell of a room often lies behind its painted lock or gate, away from what opens that.
    const auto unbarred = room ? furthestCell(draft, depthsIn(draft, *room, false), anywhere) : std::nullopt;
    return mark(draft, EntityKind::Start, unbarred ? unbarred : furthestCell(draft, distances, anywhere));
}

Point placeExit(Draft& draft, Point start, const Grid<int>& steps)
{
    const RoomIndex home = draft.level.owners[start];
    std::vector<Rect> homes;
    for (const Room& room : draft.level.rooms) {
        if (room.bounds.contains(start)) {
            homes.push_back(room.bounds);
        }
    }
    const auto inOtherRoom = [&](Point cell) {
        return cell != start && (home == noRoom || draft.level.owners[cell] != home);
    };
    const auto clearOfHome = [&](Point cell) {
        return inOtherRoom(cell)
               && std::ranges::none_of(homes, [cell](Rect bounds) { return bounds.contains(cell); });
    };

    const auto room = draft.ends ? std::optional{draft.ends->second} : std::nullopt;
    std::vector<Point> markers = takeMarkers(draft, EntityKind::Exit, room);
    const Distances distances = room ? depthsIn(draft, *room) : overMap(steps);
    // A vault can land anywhere, so its marker counts only if it is far.
    const int least = room || markers.empty() ? 0 : (distances.longest + 1) / 2;
    std::erase_if(markers, [&](Point cell) { return distances.at(cell) < least || !inOtherRoom(cell); });
    if (!markers.empty()) {
        return mark(draft, EntityKind::Exit,
                    std::ranges::max(markers, {}, [&](Point cell) { return distances.at(cell); }));
    }
    // Rooms of any shape can interlock so far that one lies wholly within the other's bounds.
    const auto exit = furthestCell(draft, distances, clearOfHome);
    return mark(draft, EntityKind::Exit, exit ? exit : furthestCell(draft, distances, inOtherRoom));
}

} // namespace mattock
