#include "model/game/content/walk_back.h"

#include "model/map/checks/floor_graph.h"
#include "model/map/passage_walks.h"

#include <set>

// The best order in which to fetch keys is a travelling salesman's problem, so this settles for a good one.
// The level's graph says which keys the exit needs. The route goes to the nearest of those, again and again,
// unless it would then be cut off from the rest. A step back costs two, so it takes a way round of up to
// twice the length. Last, a few of the other keys are each kept if they save steps, as a lever does that
// opens a shortcut home.

namespace mattock {

namespace {

using KeyChoice = std::set<int>;

/// The ground that has been walked, and how near each cell lies to it.
class Trail {
public:
    Trail(const Grid<TileId>& tiles, const Mask& passable)
        : m_tiles{tiles}, m_passable{passable}, m_nearness{passable.size(), beyondReach}
    {
    }

    /// A step that stays near the trail goes back, unless it leads away from it.
    bool goesBack(Point from, Point to) const
    {
        return m_nearness[to] < beyondReach && m_nearness[to] <= m_nearness[from];
    }

    void add(std::vector<Point> cells)
    {
        for (const Point cell : cells) {
            m_nearness[cell] = 0;
        }
        for (std::size_t next = 0; next < cells.size(); ++next) {
            const Point cell = cells[next];
            const auto further = static_cast<std::uint8_t>(m_nearness[cell] + 1);
            for (const Point step : fourSteps) {
                // What lies behind a door that was never opened is new, however near.
                const Point beside = cell + step;
                if (m_passable.valueOr(beside, false) && further < m_nearness[beside]
                    && m_tiles[beside] != TileId::Door) {
                    m_nearness[beside] = further;
                    cells.push_back(beside);
                }
            }
        }
    }

private:
    /// Nearer than this takes in the width of a usual room.
    static constexpr std::uint8_t beyondReach = 7;

    const Grid<TileId>& m_tiles;
    const Mask& m_passable;
    Grid<std::uint8_t> m_nearness;
};

/// The cheapest walk to the nearest cell that `isGoal`; empty if there is none.
template <class IsGoal>
std::vector<Point> cheapestLeg(const Strides& strides, const Trail& trail, Size size, Point from,
                               IsGoal isGoal)
{
    struct Arrival {
        Point cell;
        /// A place in `settled`.
        int before = -1;
    };
    Mask isSettled{size};
    std::vector<Arrival> settled;
    // Those that are due now, and at one and two more in cost.
    std::array<std::vector<Arrival>, 3> due;
    for (due[0].push_back({from}); !due[0].empty() || !due[1].empty();
         std::ranges::rotate(due, due.begin() + 1)) {
        for (const Arrival& arrival : due[0]) {
            if (std::exchange(isSettled[arrival.cell], true)) {
                continue;
            }
            settled.push_back(arrival);
            if (isGoal(arrival.cell)) {
                std::vector<Point> leg;
                for (int place = countOf(settled) - 1; place >= 0; place = settled[place].before) {
                    leg.push_back(settled[place].cell);
                }
                std::ranges::reverse(leg);
                return leg;
            }
            strides.forEachFrom(arrival.cell, fourSteps, [&](Point next) {
                if (!isSettled[next]) {
                    (trail.goesBack(arrival.cell, next) ? due[2] : due[1])
                        .push_back({next, countOf(settled) - 1});
                }
            });
        }
        due[0].clear();
    }
    return {};
}

class KeyErrands {
public:
    KeyErrands(const Level& level, const Mask& passable, Point start, Point exit)
        : m_tiles{level.map.tiles},
          m_passable{passable},
          m_start{start},
          m_exit{exit},
          m_passages{level.map.entities},
          m_floor{level.map, BitMask{passable}, {start, exit}},
          m_graph{m_floor.graph()},
          m_hasOpener{passable.size()}
    {
        for (const Entity& entity : level.map.entities) {
            if (isBarrier(entity.kind) && passable[entity.at]) {
                m_barriers[m_floor.keyOf(entity)].push_back(entity.at);
            } else if (isOpener(entity.kind) && passable[entity.at]) {
                m_openers.emplace(entity.at, m_floor.keyOf(entity));
                m_hasOpener[entity.at] = true;
            }
        }
    }

    std::optional<int> walkBack()
    {
        if (leadsToExit(m_start, {}, {})) {
            return 0;
        }
        KeyChoice wanted;
        for (const auto& [key, cells] : m_barriers) {
            wanted.insert(key);
        }
        if (!leadsToExit(m_start, wanted, {})) {
            return std::nullopt;
        }
        std::vector<int> spare;
        for (const auto& [key, cells] : m_barriers) {
            wanted.erase(key);
            if (leadsToExit(m_start, wanted, {})) {
                spare.push_back(key);
            } else {
                wanted.insert(key);
            }
        }
        constexpr std::size_t mostSpareTried = 8;
        spare.resize(std::min(spare.size(), mostSpareTried));
        std::optional<Tour> best = tourFor(wanted);
        for (const int key : spare) {
            wanted.insert(key);
            if (const std::optional<Tour> tour = tourFor(wanted);
                tour && (!best || tour->cost() < best->cost())) {
                best = tour;
            } else {
                wanted.erase(key);
            }
        }
        return best ? std::optional{best->stepsBack} : std::nullopt;
    }

private:
    struct Tour {
        int steps = 0;
        int stepsBack = 0;

        int cost() const { return steps + stepsBack; }
    };

    /// For someone with the `held` keys, who picks up only the `wanted` ones.
    bool leadsToExit(Point from, const KeyChoice& wanted, const KeyChoice& held)
    {
        const int place = m_floor.placeAt(from);
        m_graph.keys.clear();
        std::ranges::copy_if(m_floor.graph().keys, std::back_inserter(m_graph.keys),
                             [&wanted](const RouteGraph::Key& each) { return wanted.contains(each.key); });
        for (const int key : held) {
            m_graph.keys.push_back({key, place});
        }
        return findRoutes(m_graph, place, FloorGraph::nowhere).isReached[m_floor.placeAt(m_exit)];
    }

    /// A key at `cell` that is still to be fetched.
    std::optional<int> errandAt(Point cell, const KeyChoice& wanted, const KeyChoice& held) const
    {
        const auto [first, last] = m_openers.equal_range(cell);
        const auto found = std::find_if(first, last, [&](const auto& opener) {
            return wanted.contains(opener.second) && !held.contains(opener.second);
        });
        return found != last ? std::optional{found->second} : std::nullopt;
    }

    std::optional<Tour> tourFor(const KeyChoice& wanted)
    {
        Mask open = m_passable;
        const auto setOpen = [&open](const std::vector<Point>& cells, bool isOpen) {
            std::ranges::for_each(cells, [&](Point cell) { open[cell] = isOpen; });
        };
        for (const auto& [key, cells] : m_barriers) {
            setOpen(cells, false);
        }
        const Strides strides{open, m_passages};
        Trail trail{m_tiles, m_passable};
        KeyChoice held;
        const auto isGoal = [&](Point cell) {
            return cell == m_exit
                   || (m_hasOpener[cell] && errandAt(cell, wanted, held)
                       && (m_passages.oneWays().empty() || leadsToExit(cell, wanted, held)));
        };
        Tour tour;
        for (Point at = m_start; at != m_exit;) {
            std::vector<Point> leg = cheapestLeg(strides, trail, open.size(), at, isGoal);
            if (leg.empty()) {
                return std::nullopt;
            }
            for (std::size_t step = 1; step < leg.size(); ++step) {
                ++tour.steps;
                tour.stepsBack += trail.goesBack(leg[step - 1], leg[step]) ? 1 : 0;
            }
            at = leg.back();
            trail.add(std::move(leg));
            if (const std::optional<int> key = errandAt(at, wanted, held)) {
                held.insert(*key);
                setOpen(m_barriers.at(*key), true);
            }
        }
        return tour;
    }

    const Grid<TileId>& m_tiles;
    const Mask& m_passable;
    Point m_start;
    Point m_exit;
    Passages m_passages;
    FloorGraph m_floor;
    /// The floor's, with the keys of the last question.
    RouteGraph m_graph;
    std::map<int, std::vector<Point>> m_barriers;
    std::multimap<Point, int> m_openers;
    Mask m_hasOpener;
};

} // namespace

std::optional<int> walkBackOf(const Level& level, const Mask& passable)
{
    const std::optional<Point> start = level.start();
    const std::optional<Point> exit = level.exit();
    if (!start || !exit || !passable[*start] || !passable[*exit]) {
        return std::nullopt;
    }
    return KeyErrands{level, passable, *start, *exit}.walkBack();
}

} // namespace mattock
