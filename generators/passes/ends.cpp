#include "generators/passes/end_rooms.h"
#include "generators/passes/passes.h"
#include "model/grid/flood.h"
#include "model/grid/strips.h"
#include "model/map/footing.h"
#include "model/map/passage_walks.h"
#include "model/map/reachable.h"
#include "model/map/solids.h"
#include "model/map/tile_effects.h"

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
    /// A vault is no place for stairs, unless pacing asks for its room, or the list for its part.
    bool entersVaults = false;

    int at(Point cell) const { return steps.valueOr(cell - area.corner(), unreachable); }
};

Distances overMap(Grid<int> steps)
{
    Distances distances{steps.bounds(), std::move(steps)};
    // On a small map a handsome place must not outweigh a far one.
    distances.bonus = std::min(distances.bonus, distances.longest / 12);
    return distances;
}

bool nothing(const EntityKind& /*kind*/)
{
    return false;
}

bool isSecret(const EntityKind& kind)
{
    return kind == kinds::secret;
}

bool shutsDoor(const EntityKind& kind)
{
    return standsOnDoor(kind) && kind != kinds::oneWay;
}

/// The distance to a painted marker, which may lie where only linked stairs lead.
int stepsToMarker(const Draft& draft, const Distances& distances, Point marker)
{
    int fewest = distances.at(marker);
    if (fewest != unreachable || !draft.level.map.find(kinds::linkedStairs)) {
        return fewest;
    }
    const Passages passages{draft.level.map.entities};
    const Grid<int> fromMarker = stepsFrom(draft.level.passable(), marker, passages);
    for (const auto& [stairs, other] : passages.stairs()) {
        if (distances.at(stairs) != unreachable && fromMarker[stairs] != unreachable) {
            const int steps = distances.at(stairs) + fromMarker[stairs];
            fewest = fewest == unreachable ? steps : std::min(fewest, steps);
        }
    }
    return fewest;
}

/// The cells from which each one-way passage that is painted in a room can be passed. Empty if it has none.
Mask beforeOneWays(const Draft& draft, RoomIndex room)
{
    Mask before;
    for (const PieceCells& painted : draft.paintedBarriers) {
        if (painted.room != room) {
            continue;
        }
        const Passages reversed = reversedPassages(draft.level.map, draft.level.tileSet);
        if (reversed.oneWays().contains(painted.cells.corner())) {
            const Mask passable = draft.level.passable();
            if (before.empty()) {
                before = passable;
            }
            subtract(before, maskWhere(stepsFrom(passable, painted.cells.corner(), reversed),
                                       [](int steps) { return steps == unreachable; }));
        }
    }
    return before;
}

/// How far each cell of a room lies from its ways in, as far as no entity `stops` one. Nothing outside the
/// room can change this.
Distances depthsIn(const Draft& draft, RoomIndex room, bool (*stops)(const EntityKind&))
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
        if (area.contains(entity.at) && stops(entity.kind)) {
            open[entity.at - area.corner()] = false;
        } else {
            clearBlockedCells(open, entity, area.corner());
        }
    }
    // Only stairs may lead to a flow's room.
    const std::optional<Point> inside = draft.level.rooms[room].inside;
    if (inside && !draft.plan.nodes.empty()
        && std::ranges::none_of(waysIn, [&open](Point cell) -> bool { return open[cell]; })) {
        waysIn.push_back(*inside - area.corner());
    }
    return {.area = area, .steps = stepsFrom(open, waysIn), .entersVaults = true};
}

/// The furthest cell that is fit for stairs, if it scores `least` or more.
/// Open, plain, unoccupied floor in a room is worth a few steps.
template <class Allowed>
std::optional<Point> bestBeyond(const Draft& draft, const Distances& distances, Allowed allowed, int least)
{
    const int bonus = distances.bonus;
    enum class Use : std::uint8_t { Free, Marked, Furnished };
    Grid<Use> uses{distances.area.size()};
    const auto markUse = [&](const std::vector<Entity>& entities, bool mayCover, Use use) {
        for (const Entity& entity : entities) {
            if (mayCoverOthers(entity) == mayCover && entity.footprint().intersects(distances.area)) {
                uses.fill(entity.footprint().moved(distances.area.corner() * -1), use);
            }
        }
    };
    markUse(draft.markers, false, Use::Marked);
    markUse(draft.level.map.entities, true, Use::Marked);
    markUse(draft.level.map.entities, false, Use::Furnished);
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
            tile == TileId::Floor, uses[cell - distances.area.corner()] == Use::Free,
            draft.level.owners[cell] != noRoom};
        const int score = steps + (bonus * static_cast<int>(std::ranges::count(merits, true)));
        if (score > bestScore && tile != TileId::Door && !hurts(draft.level.tileSet[tile])
            && (distances.entersVaults || !draft.reserved[cell])
            && uses[cell - distances.area.corner()] != Use::Furnished) {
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
std::vector<Entity> takeMarkers(Draft& draft, const EntityKind& kind, std::optional<RoomIndex> endRoom)
{
    std::vector<Entity> serving;
    std::erase_if(draft.markers, [&](const Entity& entity) {
        const auto barsIt = [&entity](const Entity& other) {
            return other.at == entity.at && standsOnDoor(other.kind);
        };
        if (entity.kind == kind && entity.type != wholeRoomMarker && draft.isOpen(entity.at)
            && std::ranges::none_of(draft.level.map.entities, barsIt)
            && (!endRoom || draft.level.owners[entity.at] == endRoom)) {
            serving.push_back(entity);
        }
        return entity.kind == kind;
    });
    return serving;
}

std::optional<Point> anyOpenCell(const Draft& draft, const Mask& passable)
{
    for (const Point cell : draft.bounds()) {
        if (passable[cell] && !draft.reserved[cell]) {
            return cell;
        }
    }
    return std::nullopt;
}

/// From the exit's room if that is chosen, and else from any open cell.
Distances awayFromExit(const Draft& draft)
{
    const Mask passable = draft.level.passable();
    const std::optional<RoomIndex> last = roomFor(kinds::exit, draft);
    const std::optional<Point> from = last ? draft.level.rooms[*last].inside : anyOpenCell(draft, passable);
    return overMap(stepsFrom(passable, from.value_or(Point{})));
}

void mark(Draft& draft, const Entity& marker)
{
    (marker.kind == kinds::start ? draft.start : draft.exit) = marker.at;
    draft.level.map.entities.push_back(marker);
    draft.step(draft.bounds(), "Mark the {}", marker.kind->name);
}

void mark(Draft& draft, const EntityKind& kind, std::optional<Point> cell)
{
    if (cell) {
        mark(draft, {.kind = kind, .at = *cell});
        return;
    }
    if (const auto& ends = draft.ends) {
        throw Misplaced{Problem{
            .rule = "no-space",
            .message = fmt::format("it has no free floor for the {}; draw a room that has", kind->name),
            .piece = draft.level.rooms[kind == kinds::start ? ends->first : ends->second].piece}};
    }
    throw Failure{"no-space",
                  fmt::format("found no floor for the {}{}; enlarge the map or make its rooms smaller",
                              kind->name, kind == kinds::exit ? " outside the start's room" : "")};
}

/// The floor of the part that an end is asked to be in. It is empty if that has none, as when its pass is
/// off.
Mask floorOfPart(const Draft& draft, const std::string& labels)
{
    if (labels.empty()) {
        return {};
    }
    Mask floor = draft.level.passable();
    subtract(floor, sealedOnPurpose(draft.level.map, draft.level.rooms, draft.level.walkable()));
    const Mask part = draft.cellsOfParts(labels);
    std::ranges::transform(floor.cells(), part.cells(), floor.cells().begin(), std::logical_and{});
    return contains(floor.cells(), true) ? floor : Mask{};
}

/// Far from the exit's part, or from one end of its own. False if the list leaves the start to the layout.
bool placeStartByParts(Draft& draft)
{
    const Mask own = floorOfPart(draft, draft.brief.startPart);
    const Mask exits = floorOfPart(draft, draft.brief.exitPart);
    if (own.empty() && (exits.empty() || roomFor(kinds::start, draft))) {
        return false;
    }
    const Point from = BitMask{exits.empty() ? own : exits}.first().value_or(Point{});
    Distances distances = overMap(stepsFrom(draft.level.passable(), from));
    distances.entersVaults = !own.empty();
    const auto isOwn = [&own](Point cell) -> bool { return own.valueOr(cell, true); };
    for (const Entity& marker : takeMarkers(draft, kinds::start, std::nullopt)) {
        if (!own.empty() && isOwn(marker.at) && stepsToMarker(draft, distances, marker.at) != unreachable) {
            mark(draft, marker);
            return true;
        }
    }
    mark(draft, kinds::start, furthestCell(draft, distances, isOwn));
    return true;
}

void placeExit(Draft& draft)
{
    const Point start = draft.start;
    const RoomIndex home = draft.level.owners[start];
    std::vector<Rect> homes;
    for (const Room& room : draft.level.rooms) {
        if (room.bounds.contains(start)) {
            homes.push_back(room.bounds);
        }
    }
    const Mask part = floorOfPart(draft, draft.brief.exitPart);
    const auto inOtherRoom = [&](Point cell) {
        return cell != start && (home == noRoom || draft.level.owners[cell] != home)
               && part.valueOr(cell, true);
    };
    const auto clearOfHome = [&](Point cell) {
        return inOtherRoom(cell)
               && std::ranges::none_of(homes, [cell](Rect bounds) { return bounds.contains(cell); });
    };

    const auto room = part.empty() ? roomFor(kinds::exit, draft) : std::nullopt;
    std::vector<Entity> markers = takeMarkers(draft, kinds::exit, room);
    if (!room) {
        draft.stepsFromStart = stepsFrom(draft.level.passable(), start);
    }
    Distances distances = room ? depthsIn(draft, *room, nothing) : overMap(draft.stepsFromStart);
    distances.entersVaults = room || !part.empty();
    // A vault can land anywhere, so its marker counts only if it is far.
    const int least = room || markers.empty() || !part.empty() ? 0 : (distances.longest + 1) / 2;
    const auto stepsTo = [&](const Entity& marker) { return stepsToMarker(draft, distances, marker.at); };
    std::erase_if(markers,
                  [&](const Entity& marker) { return stepsTo(marker) < least || !inOtherRoom(marker.at); });
    if (!markers.empty()) {
        mark(draft, std::ranges::max(markers, {}, stepsTo));
        return;
    }
    // Rooms of any shape can interlock so far that one lies wholly within the other's bounds.
    const auto furthestOf = [&](const Distances& among) {
        const auto clear = furthestCell(draft, among, clearOfHome);
        return clear ? clear : furthestCell(draft, among, inOtherRoom);
    };
    // Only a designer may hide the exit behind a secret door.
    const auto exit = furthestOf(distances);
    if (exit && room && draft.level.map.find(kinds::secret)) {
        if (const Distances plain = depthsIn(draft, *room, isSecret); plain.at(*exit) == unreachable) {
            mark(draft, kinds::exit, furthestOf(plain).value_or(*exit));
            return;
        }
    }
    mark(draft, kinds::exit, exit);
}

} // namespace

void placeStart(Draft& draft)
{
    if (placeStartByParts(draft)) {
        return;
    }
    const auto anywhere = [](Point) { return true; };
    const auto room = roomFor(kinds::start, draft);
    const std::vector<Entity> markers = takeMarkers(draft, kinds::start, room);
    const Distances distances = room ? depthsIn(draft, *room, nothing) : awayFromExit(draft);
    for (const Entity& marker : markers) {
        if (stepsToMarker(draft, distances, marker.at) != unreachable) {
            mark(draft, marker);
            return;
        }
    }
    // The deepest cell of a room often lies behind its painted lock, gate, secret door or one-way passage.
    const Mask before = room ? beforeOneWays(draft, *room) : Mask{};
    const auto isBefore = [&before](Point cell) -> bool { return before.valueOr(cell, true); };
    const auto unbarred =
        room ? furthestCell(draft, depthsIn(draft, *room, shutsDoor), isBefore) : std::nullopt;
    mark(draft, kinds::start, unbarred ? unbarred : furthestCell(draft, distances, anywhere));
}

Pass endsPass()
{
    const auto table =
        ParameterTable<Brief>{ParameterGroup::Route}
            .text("start_in", &Brief::startPart, "The part of the level for the start, such as: cave, -keep")
            .onlyInLists()
            .text("exit_in", &Brief::exitPart, "The part of the level for the exit")
            .onlyInLists();
    return makePass({.id = std::string{endsPassId},
                     .summary = "Places the start, and the exit far from it",
                     .role = PassRole::Route,
                     .isSingle = true,
                     .parameters = table.parameters(),
                     .addToBrief =
                         [table](Brief& brief, const FieldValues& values) {
                             Brief asked = table.bind(values);
                             brief.startPart = std::move(asked.startPart);
                             brief.exitPart = std::move(asked.exitPart);
                         }},
                    placeExit);
}

} // namespace mattock
