#pragma once

#include "model/map/checks/route_graph.h"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <numeric>
#include <span>

// What the search for routes keeps its keys and places in.
namespace mattock::route_sets {

class KeyRing {
public:
    KeyRing(int keys, bool isFull) : m_words((keys + 63) / 64, isFull ? ~std::uint64_t{0} : 0) {}

    bool has(int key) const { return (m_words[key / 64] & bitOf(key)) != 0; }
    bool opens(const RouteGraph::Way& way) const { return !way.key || has(*way.key); }
    void add(int key) { m_words[key / 64] |= bitOf(key); }
    void remove(int key) { m_words[key / 64] &= ~bitOf(key); }
    void addAll(const KeyRing& other)
    {
        std::ranges::transform(m_words, other.m_words, m_words.begin(), std::bit_or{});
    }
    /// Returns whether any key went.
    bool keepOnly(const KeyRing& other)
    {
        bool hasChanged = false;
        for (std::size_t word = 0; word < m_words.size(); ++word) {
            hasChanged = hasChanged || (m_words[word] & ~other.m_words[word]) != 0;
            m_words[word] &= other.m_words[word];
        }
        return hasChanged;
    }

    bool operator<(const KeyRing& other) const { return m_words < other.m_words; }

private:
    static std::uint64_t bitOf(int key) { return std::uint64_t{1} << (key % 64); }

    std::vector<std::uint64_t> m_words;
};

/// Where a player stands, and with what.
struct State {
    int place = 0;
    KeyRing keys;

    bool operator<(const State& other) const
    {
        return place != other.place ? place < other.place : keys < other.keys;
    }
};

/// A list of numbers for each place, all in one block.
class PlaceLists {
public:
    /// `forEachEntry` passes each place and number to its argument. It is called twice.
    template <class ForEachEntry>
    PlaceLists(int places, const ForEachEntry& forEachEntry) : m_firsts(places + 2)
    {
        forEachEntry([this](int place, int /*number*/) { ++m_firsts[place + 2]; });
        std::partial_sum(m_firsts.begin(), m_firsts.end(), m_firsts.begin());
        m_numbers.resize(m_firsts.back());
        forEachEntry([this](int place, int number) { m_numbers[m_firsts[place + 1]++] = number; });
    }

    std::span<const int> at(int place) const
    {
        return {m_numbers.begin() + m_firsts[place], m_numbers.begin() + m_firsts[place + 1]};
    }

private:
    std::vector<int> m_firsts;
    std::vector<int> m_numbers;
};

/// The places that a flood has come to, in that order. Clearing it costs only as much as it holds.
class PlaceSet {
public:
    explicit PlaceSet(int places) : m_isIn(places) { m_order.reserve(places); }

    bool has(int place) const { return m_isIn[place] != 0; }
    const std::vector<int>& order() const { return m_order; }
    void add(int place)
    {
        if (!has(place)) {
            m_isIn[place] = 1;
            m_order.push_back(place);
        }
    }
    void restartAt(int place)
    {
        for (const int old : m_order) {
            m_isIn[old] = 0;
        }
        m_order.clear();
        add(place);
    }

private:
    std::vector<std::uint8_t> m_isIn;
    std::vector<int> m_order;
};

inline bool leaves(const RouteGraph::Way& way, int place)
{
    return !way.isOneWay || way.from == place;
}

inline int otherEnd(const RouteGraph::Way& way, int place)
{
    return way.from == place ? way.to : way.from;
}

inline PlaceLists waysByPlace(const RouteGraph& graph)
{
    const auto forEachEnd = [&graph](const auto& add) {
        for (int number = 0; const RouteGraph::Way& way : graph.ways) {
            add(way.from, number);
            add(way.to, number++);
        }
    };
    return {graph.places, forEachEnd};
}

inline PlaceLists keysByPlace(const RouteGraph& graph)
{
    const auto forEachKey = [&graph](const auto& add) {
        for (const RouteGraph::Key& held : graph.keys) {
            add(held.place, held.key);
        }
    };
    return {graph.places, forEachKey};
}

inline int keyCountOf(const RouteGraph& graph)
{
    int count = 0;
    for (const RouteGraph::Way& way : graph.ways) {
        count = std::max(count, way.key.value_or(-1) + 1);
    }
    for (const RouteGraph::Key& held : graph.keys) {
        count = std::max(count, held.key + 1);
    }
    return count;
}

} // namespace mattock::route_sets
