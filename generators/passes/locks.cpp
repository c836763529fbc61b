#include "generators/passes/locks.h"

#include "model/grid/flood.h"
#include "model/grid/regions.h"

#include <tuple>

namespace mattock {

namespace {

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

/// For each distance from the start, `nearest` or more, the cells at that distance from which the exit can be
/// reached without coming nearer the start again. Every walk to the exit crosses each of these cuts.
std::vector<std::vector<Point>> cutsBefore(const Grid<int>& steps, Point exit, int nearest)
{
    std::vector<std::vector<Point>> cuts(steps[exit] + 1);
    Mask unmet = maskWhere(steps, [](int count) { return count != unreachable; });
    unmet[exit] = false;
    cuts.back() = {exit};
    const std::span waiting = unmet.cells();
    const std::span distances = steps.cells();
    const int width = steps.width();
    // Cells go by index, and each is written to both lists but kept in one at most, which saves branching.
    std::vector<int> beyond{(exit.y * width) + exit.x};
    std::vector<int> cut;
    for (int distance = steps[exit]; distance > nearest; --distance) {
        std::size_t inBeyond = cuts[distance].size();
        std::size_t inCut = 0;
        for (std::size_t next = 0; next < inBeyond; ++next) {
            if (const std::size_t most = inBeyond + inCut + 4; most > std::min(beyond.size(), cut.size())) {
                beyond.resize(std::max(beyond.size(), 2 * most));
                cut.resize(std::max(cut.size(), 2 * most));
            }
            const int from = beyond[next];
            for (const int cell : {from - width, from - 1, from + 1, from + width}) {
                const unsigned isNew = std::exchange(waiting[cell].value, 0);
                const auto isNearer = static_cast<unsigned>(distances[cell] < distance);
                beyond[inBeyond] = cut[inCut] = cell;
                inBeyond += isNew & ~isNearer;
                inCut += isNew & isNearer;
            }
        }
        cuts[distance - 1].reserve(inCut);
        for (const int cell : std::span{cut}.first(inCut)) {
            cuts[distance - 1].push_back({cell % width, cell / width});
        }
        beyond.swap(cut);
    }
    return cuts;
}

/// A door on the path, and the floor to wall up so that it is the only way.
struct Chokepoint {
    Point door;
    std::vector<Point> walls;
    /// Floor that those walls would cut off.
    std::vector<Point> lost;
};

class Locksmith {
public:
    Locksmith(Draft& draft, Grid<int> steps, Point exit)
        : m_draft{draft},
          m_open{draft.level.walkable()},
          m_steps{std::move(steps)},
          m_path{shortestPath(m_steps, exit)}
    {
    }

    void place(int count)
    {
        const int length = countOf(m_path) - 1;
        if (length < leastStretch * (count + 1)) {
            throw Failure{"no-space", fmt::format("the way to the exit is {} steps, too short for {}", length,
                                                  counted(count, "lock"))};
        }
        // The first stretch has no lock, so that there is somewhere to hide the first key.
        const auto boundary = [&](int lock) { return length * ((2 * lock) + 1) / ((2 * count) + 1); };
        std::vector<Point> doors;
        bool walled = false;
        for (int lock = 0; lock < count; ++lock) {
            // A way round that has been walled up once must not be cut again, or all between would be lost.
            if (walled) {
                m_steps = stepsFrom(m_open, m_path.front());
            }
            if (walled || lock == 0) {
                m_cuts = cutsBefore(m_steps, m_path.back(), boundary(lock));
            }
            const Chokepoint choke = bestChokepoint(boundary(lock) + 1, boundary(lock + 1) - 2);
            doors.push_back(build(choke, lock + 1));
            walled = !choke.walls.empty();
        }
        hideKeys(doors);
    }

private:
    bool runsStraight(int index) const
    {
        return m_path[index] - m_path[index - 1] == m_path[index + 1] - m_path[index];
    }

    /// A `framed` door has a wall on either hand.
    Chokepoint chokepointAt(int index, bool framed) const
    {
        Chokepoint choke{.door = m_path[index], .walls = m_cuts[index]};
        if (framed) {
            const Point across = turned(m_path[index] - m_path[index - 1]);
            choke.walls.insert(choke.walls.end(), {choke.door + across, choke.door - across});
        }
        std::erase_if(choke.walls, [&](Point cell) { return cell == choke.door || !m_open[cell]; });
        return choke;
    }

    std::vector<Point> floorLostTo(const Chokepoint& choke) const
    {
        std::vector<Point> lost;
        if (choke.walls.empty()) {
            return lost;
        }
        Mask open = m_open;
        for (const Point cell : choke.walls) {
            open[cell] = false;
        }
        const Regions regions{open};
        regions.forEachStrip([&, kept = regions.at(choke.door)](Strip strip, int region) {
            if (region != kept && m_steps[{strip.from, strip.y}] != unreachable) {
                std::ranges::copy(strip.cells(), std::back_inserter(lost));
            }
        });
        return lost;
    }

    /// Of the places that need the least walling up, the one that cuts off the least.
    Chokepoint bestChokepoint(int first, int last) const
    {
        std::vector<std::tuple<std::size_t, bool, int, int, bool>> ranking;
        for (int index = first; index <= last; ++index) {
            for (const bool framed : {true, false}) {
                if (!framed || runsStraight(index)) {
                    const std::size_t work = chokepointAt(index, framed).walls.size() + (framed ? 0 : 6);
                    ranking.emplace_back(work, m_draft.tile(m_path[index]) != TileId::Door,
                                         std::abs((2 * index) - first - last), index, framed);
                }
            }
        }
        std::ranges::sort(ranking);
        // Each try looks at the whole map.
        const int tries = std::min(countOf(ranking), 8 + (1'000'000 / m_open.size().area()));
        Chokepoint best;
        for (int tried = 0; tried < tries && (tried == 0 || !best.lost.empty()); ++tried) {
            m_draft.checkCancelled();
            Chokepoint choke = chokepointAt(std::get<3>(ranking[tried]), std::get<4>(ranking[tried]));
            choke.lost = floorLostTo(choke);
            if (tried == 0 || choke.lost.size() < best.lost.size()) {
                best = std::move(choke);
            }
        }
        return best;
    }

    Point build(const Chokepoint& choke, int number)
    {
        for (const std::vector<Point>* cells : {&choke.walls, &choke.lost}) {
            for (const Point cell : *cells) {
                m_draft.tile(cell) = TileId::Wall;
                m_open[cell] = false;
            }
        }
        m_draft.tile(choke.door) = TileId::Door;
        m_draft.level.map.entities.push_back(
            {.kind = EntityKind::Lock, .at = choke.door, .type = "lock", .key = number});
        m_draft.step(m_draft.bounds(), "Lock door {}", number);
        return choke.door;
    }

    /// Each key goes as far from the path as its zone allows.
    void hideKeys(const std::vector<Point>& doors)
    {
        const Grid<int> detours = stepsFrom(m_open, m_path);
        for (const Point door : doors) {
            m_open[door] = false;
        }
        const Regions zones{m_open};
        Mask occupied{m_open.size()};
        for (const Entity& entity : m_draft.level.map.entities) {
            occupied.fill(entity.footprint(), true);
        }
        std::vector<std::pair<int, Point>> hidingPlaces(zones.count(), {-1, {}});
        zones.forEachStrip([&](Strip strip, int zone) {
            auto& best = hidingPlaces[zone];
            for (const Point cell : strip.cells()) {
                if (detours[cell] + 1 >= best.first && cell != m_path.front() && cell != m_path.back()) {
                    const bool clear = !occupied[cell] && m_draft.tile(cell) != TileId::Door;
                    best = std::max(best, {clear ? detours[cell] + 1 : 0, cell});
                }
            }
        });
        for (int lock = 0; lock < countOf(doors); ++lock) {
            const Point before = m_path[m_steps[doors[lock]] - 1];
            const Point cell = hidingPlaces[zones.at(before)].second;
            m_draft.level.map.entities.push_back(
                {.kind = EntityKind::Key, .at = cell, .type = "key", .key = lock + 1});
            m_draft.step(Rect::at(cell), "Hide key {} before its lock", lock + 1);
        }
    }

    Draft& m_draft;
    Mask m_open;
    Grid<int> m_steps;
    std::vector<Point> m_path;
    std::vector<std::vector<Point>> m_cuts;
};

} // namespace

void placeLocks(Draft& draft, Grid<int> steps, Point exit, int count)
{
    if (count > 0) {
        Locksmith{draft, std::move(steps), exit}.place(count);
    }
}

} // namespace mattock
