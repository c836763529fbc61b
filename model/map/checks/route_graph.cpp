#include "model/map/checks/route_graph.h"

#include "model/collections.h"
#include "model/map/checks/route_walker.h"

namespace mattock {

namespace {

using route_sets::KeyRing;
using route_sets::leaves;
using route_sets::otherEnd;
using route_sets::State;

/// With keys and one-way ways together, even "can the goal be reached" is NP-hard, so the search walks
/// states: a place and the keys in hand. Three things keep their number small. Keys that can be fetched and
/// brought back are taken all at once. Only a one-way way can turn a good state into a lost one, so only
/// those are tried. And each is first tried with just the keys that every walk to it must have used, which
/// clears nearly all of them without looking at any walk.
class RouteSearch : route_sets::Walker {
public:
    RouteSearch(const RouteGraph& graph, int start, int goal)
        : Walker{graph}, m_start{start}, m_goal{goal}, m_none{m_keyCount, false}, m_all{m_keyCount, true}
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

    /// Whether some walk leads to a safe place, or to `haven`. Once the search has given up, it always does.
    bool canEscape(State first, int haven)
    {
        const auto isEnd = [&](int place) {
            m_lastSeen = place;
            return place == haven || m_isSafe[place];
        };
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
                for (const int number : m_waysAt.at(place)) {
                    const RouteGraph::Way& way = m_graph.ways[number];
                    const int other = otherEnd(way, place);
                    held = atPlace[other];
                    if (way.key) {
                        held.addAll(withKey[*way.key]);
                        held.add(*way.key);
                    }
                    hasChanged = (leaves(way, other) && atPlace[place].keepOnly(held)) || hasChanged;
                    --m_stepsLeft;
                }
                for (const int key : m_keysAt.at(place)) {
                    hasChanged = withKey[key].keepOnly(atPlace[place]) || hasChanged;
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
        return risks.empty() ? std::vector<RouteTrap>{} : trapsAmong(risks, certainKeys(order));
    }

    std::vector<RouteTrap> trapsAmong(const std::vector<int>& risks, const std::vector<KeyRing>& certain)
    {
        std::vector<RouteTrap> traps;
        // The furthest go first, so that each search can end at a place which the last has shown to be safe.
        // One that fails is long, so after a few the rest are left until the nearest traps have been found.
        int failures = 0;
        for (auto risk = risks.rbegin(); risk != risks.rend() && failures < Routes::mostTraps; ++risk) {
            const RouteGraph::Way& way = m_graph.ways[*risk];
            if (canEscape({way.to, certain[way.to]}, way.from)) {
                m_isSafe[way.to] = m_isSafe[way.to] || m_isSafe[m_lastSeen];
            } else {
                ++failures;
            }
        }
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

    int m_start;
    int m_goal;
    KeyRing m_none;
    KeyRing m_all;
    /// The places from which the goal can be reached by whoever gets there, as far as is known.
    std::vector<bool> m_isSafe;
    /// Where `canEscape` ended.
    int m_lastSeen = 0;
};

} // namespace

Routes findRoutes(const RouteGraph& graph, int start, int goal)
{
    return RouteSearch{graph, start, goal}.run();
}

} // namespace mattock
