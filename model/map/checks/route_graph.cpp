#include "model/map/checks/route_graph.h"

#include "model/collections.h"
#include "model/map/checks/route_sets.h"

#include <set>
#include <utility>

namespace mattock {

namespace {

using route_sets::KeyRing;
using route_sets::PlaceLists;
using route_sets::PlaceSet;

/// With keys and one-way ways together, even "can the goal be reached" is NP-hard, so the search walks
/// states: a place and the keys in hand. Three things keep their number small. Keys that can be fetched and
/// brought back are taken all at once. Only a one-way way can turn a good state into a lost one, so only
/// those are tried. And each is first tried with just the keys that every walk to it must have used, which
/// clears nearly all of them without looking at any walk.
class RouteSearch {
public:
    RouteSearch(const RouteGraph& graph, int start, int goal)
        : m_graph(graph),
          m_start(start),
          m_goal(goal),
          m_keyCount(route_sets::keyCountOf(graph)),
          m_waysAt(graph.places,
                   [&graph](const auto& add) {
                       for (int number = 0; const RouteGraph::Way& way : graph.ways) {
                           add(way.from, number);
                           add(way.to, number++);
                       }
                   }),
          m_keysAt(graph.places,
                   [&graph](const auto& add) {
                       for (const RouteGraph::Key& held : graph.keys) {
                           add(held.place, held.key);
                       }
                   }),
          m_none(m_keyCount, false),
          m_all(m_keyCount, true),
          m_ahead(graph.places),
          m_around(graph.places)
    {
    }

    Routes run()
    {
        Routes routes{.isReached = std::vector<bool>(m_graph.places)};
        std::vector<bool> isOpened(m_graph.ways.size());
        const KeyRing found = spread(m_start, m_none);
        const std::vector<int> order = m_ahead.order();
        const bool hasOneWays = std::ranges::any_of(m_graph.ways, &RouteGraph::Way::isOneWay);
        if (!hasOneWays || m_graph.keys.empty() || !walkEverywhere(order, routes.isReached, isOpened)) {
            for (const int place : order) {
                markReached(place, found, routes.isReached, isOpened);
            }
        }
        for (int number = 0; const RouteGraph::Way& way : m_graph.ways) {
            const bool isMet = routes.isReached[way.from] || (!way.isOneWay && routes.isReached[way.to]);
            if (isMet && !isOpened[number]) {
                routes.shutWays.push_back(number);
            }
            ++number;
        }
        if (hasOneWays && routes.isReached[m_goal]) {
            routes.traps = findTraps(order);
        }
        routes.isComplete = m_stepsLeft > 0;
        return routes;
    }

private:
    struct State {
        int place = 0;
        KeyRing keys;

        bool operator<(const State& other) const
        {
            return place != other.place ? place < other.place : keys < other.keys;
        }
    };
    enum class Next : std::uint8_t { GoOn, TurnBack, Stop };

    static bool leaves(const RouteGraph::Way& way, int place) { return !way.isOneWay || way.from == place; }
    static int otherEnd(const RouteGraph::Way& way, int place)
    {
        return way.from == place ? way.to : way.from;
    }

    /// Floods `m_ahead` as if a key, once seen, were in hand everywhere. That is exact without one-way ways,
    /// and else too hopeful. Returns the keys.
    KeyRing spread(int origin, KeyRing keys)
    {
        std::vector<std::vector<int>> behind(m_keyCount);
        m_ahead.restartAt(origin);
        for (std::size_t next = 0; next < m_ahead.order().size(); ++next) {
            const int place = m_ahead.order()[next];
            for (const int key : m_keysAt.at(place)) {
                keys.add(key);
                for (const int opened : std::exchange(behind[key], {})) {
                    m_ahead.add(opened);
                }
            }
            for (const int number : m_waysAt.at(place)) {
                const RouteGraph::Way& way = m_graph.ways[number];
                if (leaves(way, place) && keys.opens(way)) {
                    m_ahead.add(otherEnd(way, place));
                } else if (leaves(way, place)) {
                    behind[way.key.value_or(0)].push_back(otherEnd(way, place));
                }
            }
        }
        return keys;
    }

    /// Floods `places` over each way that `canCross` from a place. Returns early, with true, at one that
    /// `isEnd`.
    template <class CanCross, class IsEnd>
    bool flood(PlaceSet& places, int origin, const CanCross& canCross, const IsEnd& isEnd)
    {
        places.restartAt(origin);
        for (std::size_t next = 0; next < places.order().size(); ++next) {
            const int place = places.order()[next];
            if (isEnd(place)) {
                return true;
            }
            m_stepsLeft -= 1 + std::ssize(m_waysAt.at(place));
            for (const int number : m_waysAt.at(place)) {
                if (const RouteGraph::Way& way = m_graph.ways[number]; canCross(way, place)) {
                    places.add(otherEnd(way, place));
                }
            }
        }
        return false;
    }

    /// Fills `m_ahead` with where one can go without another key.
    template <class IsEnd>
    bool floodAhead(const State& state, const IsEnd& isEnd)
    {
        const auto canCross = [&state](const RouteGraph::Way& way, int place) {
            return leaves(way, place) && state.keys.opens(way);
        };
        return flood(m_ahead, state.place, canCross, isEnd);
    }

    /// Takes those of the `wanted` keys in `m_ahead` that can be brought back. Returns whether there were
    /// any.
    bool fetchKeys(State& state, const KeyRing& wanted)
    {
        const auto leadsHere = [&](const RouteGraph::Way& way, int place) {
            const int other = otherEnd(way, place);
            return m_ahead.has(other) && leaves(way, other) && state.keys.opens(way);
        };
        flood(m_around, state.place, leadsHere, [](int /*place*/) { return false; });
        bool hasFetched = false;
        for (const int place : m_around.order()) {
            for (const int key : m_keysAt.at(place)) {
                if (wanted.has(key) && !state.keys.has(key)) {
                    state.keys.add(key);
                    hasFetched = true;
                }
            }
        }
        return hasFetched;
    }

    /// Each state that one more key in `m_ahead` leads to. The last is the nearest of the `wanted` keys.
    std::vector<State> statesAfter(const State& state, const KeyRing& wanted)
    {
        // What a state costs to keep, against a step of a flood. It bounds the memory.
        const int stateSteps = 100 + (m_keyCount / 16);
        std::vector<State> states;
        for (const bool isWanted : {true, false}) {
            for (const int place : m_ahead.order()) {
                for (const int key : m_keysAt.at(place)) {
                    if (wanted.has(key) == isWanted && !state.keys.has(key)) {
                        states.push_back({place, state.keys});
                        states.back().keys.add(key);
                        m_stepsLeft -= stateSteps;
                    }
                }
            }
        }
        std::ranges::reverse(states);
        return states;
    }

    /// Shows `visit` the states that follow from `first`, but for some that lack `wanted` keys which were to
    /// be had for nothing. `visit` must call `floodAhead` last if it goes on. Returns whether it said to
    /// stop.
    template <class Visit>
    bool walk(State first, const KeyRing& wanted, const Visit& visit)
    {
        std::set<State> seen;
        std::vector<State> waiting;
        waiting.push_back(std::move(first));
        while (!waiting.empty() && m_stepsLeft > 0) {
            State state = std::move(waiting.back());
            waiting.pop_back();
            const Next next = visit(state);
            if (next == Next::Stop) {
                return true;
            }
            if (next == Next::TurnBack) {
                continue;
            }
            if (fetchKeys(state, wanted)) {
                waiting.push_back(std::move(state));
                continue;
            }
            for (State& after : statesAfter(state, wanted)) {
                if (seen.insert(after).second) {
                    waiting.push_back(std::move(after));
                }
            }
        }
        return false;
    }

    /// Returns how many places and ways are newly marked.
    int markReached(int place, const KeyRing& keys, std::vector<bool>& isReached,
                    std::vector<bool>& isOpened) const
    {
        int marked = isReached[place] ? 0 : 1;
        isReached[place] = true;
        for (const int number : m_waysAt.at(place)) {
            const RouteGraph::Way& way = m_graph.ways[number];
            if (!isOpened[number] && leaves(way, place) && keys.opens(way)) {
                isOpened[number] = true;
                ++marked;
            }
        }
        return marked;
    }

    /// Marks what real walks come to, of the places that `spread` hoped for. Returns false if it gave up.
    bool walkEverywhere(const std::vector<int>& hoped, std::vector<bool>& isReached,
                        std::vector<bool>& isOpened)
    {
        KeyRing found = m_none;
        for (const RouteGraph::Key& held : m_graph.keys) {
            if (m_ahead.has(held.place)) {
                found.add(held.key);
            }
        }
        const auto isHoped = [&](const RouteGraph::Way& way) {
            return found.opens(way) && (m_ahead.has(way.from) || (!way.isOneWay && m_ahead.has(way.to)));
        };
        auto left = std::ssize(hoped) + std::ranges::count_if(m_graph.ways, isHoped);
        walk({m_start, m_none}, m_all, [&](const State& state) {
            floodAhead(state, [&](int place) {
                left -= markReached(place, state.keys, isReached, isOpened);
                return false;
            });
            return left == 0 ? Next::Stop : Next::GoOn;
        });
        return m_stepsLeft > 0;
    }

    /// Whether some walk leads to the goal, or to `haven`. Once the search has given up, it always does.
    bool canEscape(State first, int haven)
    {
        const auto isEnd = [&](int place) { return place == haven || m_isSafe[place]; };
        return walk(std::move(first), m_all,
                    [&](const State& state) { return floodAhead(state, isEnd) ? Next::Stop : Next::GoOn; })
               || m_stepsLeft <= 0;
    }

    /// For each place, some keys that every player who stands there holds.
    std::vector<KeyRing> certainKeys(const std::vector<int>& order)
    {
        std::vector<KeyRing> atPlace(m_graph.places, m_all);
        std::vector<KeyRing> withKey(m_keyCount, m_all);
        atPlace[m_start] = m_none;
        KeyRing held = m_none;
        for (bool hasChanged = m_keyCount > 0; hasChanged && m_stepsLeft > 0;) {
            hasChanged = false;
            for (const int place : order) {
                for (const int key : m_keysAt.at(place)) {
                    hasChanged = withKey[key].keepOnly(atPlace[place]) || hasChanged;
                }
                for (const int number : m_waysAt.at(place)) {
                    const RouteGraph::Way& way = m_graph.ways[number];
                    held = atPlace[place];
                    if (way.key) {
                        held.addAll(withKey[*way.key]);
                        held.add(*way.key);
                    }
                    hasChanged =
                        (leaves(way, place) && atPlace[otherEnd(way, place)].keepOnly(held)) || hasChanged;
                    --m_stepsLeft;
                }
            }
        }
        return atPlace;
    }

    /// As few keys as would have to be added to those of a lost player.
    std::vector<int> keysMissedBy(const State& lost)
    {
        std::vector<int> missed;
        KeyRing keys = m_all;
        for (int key = 0; key < m_keyCount; ++key) {
            if (lost.keys.has(key)) {
                continue;
            }
            keys.remove(key);
            spread(lost.place, keys);
            if (!m_ahead.has(m_goal)) {
                keys.add(key);
                missed.push_back(key);
            }
        }
        spread(lost.place, keys);
        return m_ahead.has(m_goal) ? missed : std::vector<int>{};
    }

    /// `certain` are keys without which nobody crosses the way.
    std::optional<RouteTrap> trapAt(int number, const KeyRing& certain)
    {
        const RouteGraph::Way& way = m_graph.ways[number];
        if (canEscape({way.to, certain}, way.from)) {
            return std::nullopt;
        }
        std::optional<RouteTrap> trap;
        const auto never = [](int /*place*/) { return false; };
        walk({m_start, m_none}, certain, [&](const State& state) {
            const bool canCross =
                state.keys.opens(way) && floodAhead(state, [&way](int place) { return place == way.from; });
            if (canCross && canEscape({way.to, state.keys}, way.from)) {
                return Next::TurnBack;
            }
            if (canCross && canEscape({way.from, state.keys}, m_goal) && m_stepsLeft > 0) {
                trap = RouteTrap{number, way.to, keysMissedBy({way.to, state.keys})};
                return Next::Stop;
            }
            floodAhead(state, never);
            return Next::GoOn;
        });
        return trap;
    }

    std::vector<RouteTrap> findTraps(const std::vector<int>& order)
    {
        m_isSafe.assign(m_graph.places, false);
        const auto leadsHere = [](const RouteGraph::Way& way, int place) {
            return !way.key && leaves(way, otherEnd(way, place));
        };
        flood(m_around, m_goal, leadsHere, [this](int place) {
            m_isSafe[place] = true;
            return false;
        });
        std::vector<int> risks;
        for (const int place : order) {
            for (const int number : m_waysAt.at(place)) {
                const RouteGraph::Way& way = m_graph.ways[number];
                if (way.isOneWay && way.from == place && !m_isSafe[way.to]) {
                    risks.push_back(number);
                }
            }
        }
        std::vector<RouteTrap> traps;
        const std::vector<KeyRing> certain = risks.empty() ? std::vector<KeyRing>{} : certainKeys(order);
        for (const int number : risks) {
            const RouteGraph::Way& way = m_graph.ways[number];
            KeyRing keys = certain[way.from];
            if (way.key) {
                keys.add(*way.key);
            }
            if (const std::optional<RouteTrap> trap = trapAt(number, keys); trap) {
                traps.push_back(*trap);
            }
            if (countOf(traps) == Routes::mostTraps) {
                break;
            }
        }
        return traps;
    }

    const RouteGraph& m_graph;
    int m_start;
    int m_goal;
    int m_keyCount;
    PlaceLists m_waysAt;
    PlaceLists m_keysAt;
    KeyRing m_none;
    KeyRing m_all;
    PlaceSet m_ahead;
    PlaceSet m_around;
    /// The places from which the goal can be reached with no key.
    std::vector<bool> m_isSafe;
    std::int64_t m_stepsLeft = 30'000'000;
};

} // namespace

Routes findRoutes(const RouteGraph& graph, int start, int goal)
{
    return RouteSearch{graph, start, goal}.run();
}

} // namespace mattock
