#pragma once

#include "model/map/checks/route_sets.h"

#include <set>
#include <utility>

namespace mattock::route_sets {

/// The floods and walks that the search for routes is made of. They share their memory, and a bound on steps.
class Walker {
protected:
    enum class Next : std::uint8_t { GoOn, TurnBack, Stop };

    explicit Walker(const RouteGraph& graph)
        : m_graph{graph},
          m_keyCount{keyCountOf(graph)},
          m_waysAt{waysByPlace(graph)},
          m_keysAt{keysByPlace(graph)},
          m_ahead{graph.places},
          m_around{graph.places}
    {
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

    const RouteGraph& m_graph;
    int m_keyCount;
    PlaceLists m_waysAt;
    PlaceLists m_keysAt;
    PlaceSet m_ahead;
    PlaceSet m_around;
    std::int64_t m_stepsLeft = 30'000'000;
};

} // namespace mattock::route_sets
