#include "model/map/reachable.h"

#include "model/grid/flood.h"
#include "model/map/links.h"
#include "model/map/solids.h"

#include <map>
#include <set>
#include <utility>

namespace mattock {

namespace {

/// Floods as far as it can, picking up keys, and floods on from each barrier that they open.
class KeyedWalk {
public:
    KeyedWalk(const Map& map, const BitMask& walkable)
        : m_ahead{walkable}, m_reached{map.size()}, m_watched{map.size()}
    {
        for (const Entity& entity : map.entities) {
            if (isOpener(entity.kind)) {
                watch(entity.at, entity);
            } else if (isBarrier(entity.kind) && walkable[entity.at]) {
                m_ahead.set(entity.at, false);
                for (const Point step : fourSteps) {
                    watch(entity.at + step, entity);
                }
            }
        }
    }

    BitMask from(Point start) &&
    {
        enter(start);
        while (!m_toSearch.empty()) {
            const auto [first, last] = m_atHand.equal_range(m_toSearch.back());
            m_toSearch.pop_back();
            std::for_each(first, last, [this](const auto& found) { meet(*found.second); });
        }
        return std::move(m_reached);
    }

private:
    void watch(Point cell, const Entity& entity)
    {
        m_watched.set(cell, true);
        m_atHand.emplace(cell, &entity);
    }

    void enter(Point cell)
    {
        for (const BitMask::Word word : m_ahead.takeRegion(cell)) {
            m_reached.add(word);
            m_watched.forEachCell(word, [this](Point watched) { m_toSearch.push_back(watched); });
        }
    }

    void meet(const Entity& entity)
    {
        const Pairing link = pairingOf(entity);
        if (isOpener(entity.kind)) {
            m_held.insert(link);
        } else {
            m_waiting[link].push_back(entity.at);
        }
        if (!m_held.contains(link)) {
            return;
        }
        for (const Point door : std::exchange(m_waiting[link], {})) {
            m_ahead.set(door, !m_reached[door]);
            enter(door);
        }
    }

    /// The cells that are free to enter, and have not been reached.
    BitMask m_ahead;
    BitMask m_reached;
    /// The cells that have something at hand: an opener on them, or a barrier beside them.
    BitMask m_watched;
    std::multimap<Point, const Entity*> m_atHand;
    std::vector<Point> m_toSearch;
    std::set<Pairing> m_held;
    /// The barriers that have been walked up to but not opened.
    std::map<Pairing, std::vector<Point>> m_waiting;
};

} // namespace

Mask markedAsSealed(const Map& map, const Mask& floor)
{
    Mask sealed{floor.size()};
    for (const Entity& entity : map.entities) {
        if (entity.kind == kinds::sealed) {
            flood(map.bounds(), entity.at,
                  [&](Point cell) { return floor[cell] && !std::exchange(sealed[cell], true); });
        }
    }
    return sealed;
}

Mask sealedOnPurpose(const Map& map, const std::vector<Room>& rooms, const Mask& walkable)
{
    Mask sealed = hasSolids(map) ? markedAsSealed(map, withoutSolids(walkable, map.entities))
                                 : markedAsSealed(map, walkable);
    for (const Room& room : rooms) {
        if (room.role == RoomRole::Filler) {
            sealed.fill(room.bounds, true);
        }
    }
    return sealed;
}

BitMask reachableWithKeys(const Map& map, const BitMask& walkable, Point start)
{
    return KeyedWalk{map, walkable}.from(start);
}

bool liesJustBeyond(const BitMask& reached, Point cell)
{
    return !reached[cell] && std::ranges::any_of(fourSteps, [&](Point step) { return reached[cell + step]; });
}

} // namespace mattock
