#include "generators/passes/chokepoints.h"
#include "generators/passes/passes.h"
#include "model/grid/flood.h"
#include "model/grid/regions.h"
#include "model/map/checks/generated_check.h"
#include "model/map/footing.h"
#include "model/map/passage_walks.h"
#include "model/map/tile_effects.h"

namespace mattock {

namespace {

struct LockSettings {
    int count = 0;
};

/// The fewest steps that the stretch of path for one lock can have.
constexpr int leastStretch = 4;

std::vector<Point> shortestPath(const Grid<int>& steps, Point exit)
{
    std::vector<Point> path{exit};
    Point way = fourSteps.front();
    while (steps[path.back()] > 0) {
        // Going straight on for as long as possible leaves more places that can frame a door.
        while (steps.valueOr(path.back() + way, unreachable) != steps[path.back()] - 1) {
            way = turned(way);
        }
        path.push_back(path.back() + way);
    }
    std::ranges::reverse(path);
    return path;
}

/// What is kept is the floor of pieces, their wide joints, and whatever an entity stands on.
LockSite siteOf(const Draft& draft, Grid<int> steps, Point exit)
{
    const Size size = draft.bounds().size();
    std::vector<Point> path = shortestPath(steps, exit);
    LockSite site{draft, draft.level.passable(), Mask{size}, Mask{size}, std::move(steps), std::move(path)};
    for (RoomIndex index = 0; const Room& room : draft.level.rooms) {
        for (const Point cell : room.piece.empty() ? Rect{} : room.bounds) {
            site.kept[cell] = site.kept[cell] || (site.open[cell] && draft.level.owners[cell] == index);
        }
        ++index;
    }
    const auto release = [&site](Point cell) { site.kept[cell] = false; };
    std::ranges::for_each(draft.ways, release);
    for (const Link& link : draft.level.links) {
        std::ranges::for_each(link.cells, release);
    }
    const auto keep = [&site](Point cell) { site.kept[cell] = site.open[cell]; };
    for (const Rect joint : draft.wideJoints) {
        std::ranges::for_each(joint, keep);
    }
    for (const Entity& entity : draft.level.map.entities) {
        // A thing of the designer's own that is at home on a door leaves that free for a lock.
        if (!mayCoverOthers(entity) || entity.kind->footing == Footing::Floor) {
            site.occupied.fill(entity.footprint(), true);
        }
        std::ranges::for_each(entity.footprint().intersected(draft.bounds()), keep);
    }
    return site;
}

/// Finds places for locks in turn, and walls up the site to match. Each is looked for in a stretch of the
/// path of its own or, if `isCrowded`, as early as it can stand. The list is short if the places run out.
std::vector<Chokepoint> planLocks(LockSite& site, int count, bool isCrowded)
{
    const int length = countOf(site.path) - 1;
    // The first stretch has no lock, so that there is somewhere to hide the first key.
    const auto boundary = [&](int lock) { return length * ((2 * lock) + 1) / ((2 * count) + 1); };
    std::vector<Chokepoint> plan;
    Cuts cuts;
    for (int lock = 0; lock < count; ++lock) {
        // A way round that has been walled up once must not be cut again, or all between would be lost.
        if (lock > 0 && !plan.back().walls.empty()) {
            site.steps = stepsFrom(site.open, site.path.front());
        }
        if (lock == 0 || !plan.back().walls.empty()) {
            cuts = cutsBefore(site, boundary(lock));
        }
        const int earliest = (lock == 0 ? 0 : plan.back().step) + 2;
        const int last = boundary(lock + 1) - 2;
        auto choke = isCrowded ? std::nullopt
                               : narrowChokepoint(site, cuts, std::max(earliest, boundary(lock) + 1), last);
        if (!choke) {
            choke = wholeChokepoint(site, earliest, length + 1 - (2 * (count - lock)),
                                    isCrowded ? std::nullopt : std::optional{(boundary(lock) + last) / 2});
        }
        if (!choke) {
            break;
        }
        std::ranges::copy(choke->lost, std::back_inserter(choke->walls));
        for (const Point cell : choke->walls) {
            site.open[cell] = false;
        }
        site.kept.fill(choke->door, true);
        site.occupied.fill(choke->door, true);
        plan.push_back(*std::move(choke));
    }
    return plan;
}

void buildLocks(Draft& draft, const std::vector<Chokepoint>& plan)
{
    for (int number = 1; const Chokepoint& choke : plan) {
        for (const Point cell : choke.walls) {
            draft.tile(cell) = TileId::Wall;
        }
        for (const Point cell : choke.door) {
            draft.tile(cell) = TileId::Door;
            draft.level.map.entities.push_back({.kind = kinds::lock,
                                                .at = cell,
                                                .type = "lock",
                                                .values = {fields::key, number},
                                                .wide = choke.door.size().area() > 1});
        }
        draft.step(draft.bounds(), "Lock door {}", number++);
    }
}

/// Each key goes as far from the path as its zone allows, but not behind a secret door, and not so that a
/// one-way passage parts it from its lock.
void hideKeys(Draft& draft, LockSite& site, const std::vector<Chokepoint>& plan)
{
    const std::vector<Point>& path = site.path;
    const Grid<int> detours = stepsFrom(site.open, path);
    for (const Chokepoint& choke : plan) {
        site.open.fill(choke.door, false);
    }
    for (const Entity& entity : draft.level.map.entities) {
        const auto isBeforeLock = [&](const Chokepoint& choke) { return path[choke.step - 1] == entity.at; };
        if ((entity.kind == kinds::secret && detours[entity.at] > 0)
            || (entity.kind == kinds::oneWay && std::ranges::none_of(plan, isBeforeLock))) {
            site.open[entity.at] = false;
        }
    }
    const Regions zones{site.open};
    std::vector<std::pair<int, Point>> hidingPlaces(zones.count(), {-1, {}});
    zones.forEachStrip([&](Strip strip, int zone) {
        auto& best = hidingPlaces[zone];
        for (const Point cell : strip.cells()) {
            if (detours[cell] + 1 >= best.first && cell != path.front() && cell != path.back()) {
                const bool clear = !site.occupied[cell] && draft.tile(cell) != TileId::Door;
                const int merit = clear ? detours[cell] + 1 : 0;
                best = std::max(best, {hurts(draft.level.tileSet[draft.tile(cell)]) ? -1 : merit, cell});
            }
        }
    });
    for (int number = 1; const Chokepoint& choke : plan) {
        const Point cell = hidingPlaces[zones.at(path[choke.step - 1])].second;
        draft.level.map.entities.push_back(
            {.kind = kinds::key, .at = cell, .type = "key", .values = {fields::key, number}});
        draft.step(Rect::at(cell), "Hide key {} before its lock", number++);
    }
}

/// The ends of the walk that takes the locks: the start and the exit or, where only linked stairs join those,
/// the ends of the longest leg between stairs.
std::pair<Point, Point> endsOnFoot(const Draft& draft)
{
    const Passages passages{draft.level.map.entities};
    if (passages.stairs().empty()
        || stepsBetween(draft.level.passable(), draft.start, draft.exit) != unreachable) {
        return {draft.start, draft.exit};
    }
    const Walk walk = shortestWalk(draft.level.passable(), draft.start, draft.exit, passages)
                          .value_or(Walk{.cells = {draft.start}});
    const std::span<const Point> longest = std::ranges::max(legsOf(walk), {}, std::ranges::size);
    return {longest.front(), longest.back()};
}

/// Each lock gets a stretch of a shortest path to the exit. There it takes a cut that every walk to the exit
/// crosses, hangs a door where the path does and walls up the rest; failing that, it bars a way from wall to
/// wall. If that leaves too few places, all are planned again as early as they can stand. Nothing is built
/// until the plan is whole.
void placeLocks(Draft& draft, const LockSettings& settings)
{
    Grid<int> steps = std::exchange(draft.stepsFromStart, {});
    const int count = settings.count;
    if (count == 0) {
        return;
    }
    const auto [start, exit] = endsOnFoot(draft);
    if (steps.empty() || start != draft.start) {
        steps = stepsFrom(draft.level.passable(), start);
    }
    if (steps[exit] < leastStretch * (count + 1)) {
        throw Misplaced{"no-space", fmt::format("the way to the exit is {} steps, too short for {}",
                                                steps[exit], counted(count, "lock"))};
    }
    int most = 0;
    for (const bool isCrowded : {false, true}) {
        LockSite site = siteOf(
            draft, isCrowded ? stepsFrom(draft.level.passable(), start) : std::exchange(steps, {}), exit);
        const std::vector<Chokepoint> plan = planLocks(site, count, isCrowded);
        if (countOf(plan) == count) {
            buildLocks(draft, plan);
            hideKeys(draft, site, plan);
            return;
        }
        most = std::max(most, countOf(plan));
    }
    throw Misplaced{"no-space",
                    fmt::format("the way to the exit has a place for only {} of {} without walling up what "
                                "is painted; ask for fewer locks or loops, or for a longer way",
                                most, counted(count, "lock"))};
}

} // namespace

Pass locksPass()
{
    return makePass({.id = std::string{locksPassId},
                     .summary = "Locks doors on the way to the exit, and hides their keys",
                     .role = PassRole::Route,
                     .isSingle = true},
                    ParameterTable<LockSettings>{ParameterGroup::Route}.number(
                        "locks", &LockSettings::count, 0, 9,
                        "Locked doors on the way to the exit, each with its key before it"),
                    placeLocks);
}

void requireLocksHold(Draft& draft)
{
    if (const Problems problems = checkLocksHold(draft.level); !problems.empty()) {
        throw Misplaced{
            problems.front().rule,
            fmt::format("in every layout that was tried, {}; ask for fewer locks", problems.front().message)};
    }
}

} // namespace mattock
