#include "model/level/reachable.h"

#include "model/grid/flood.h"
#include "model/grid/regions.h"
#include "model/level/links.h"

#include <map>
#include <set>
#include <utility>

namespace mattock {

namespace {

Mask withBarriersShut(const Map& map, Mask walkable)
{
    for (const Entity& entity : map.entities) {
        if (isBarrier(entity.kind)) {
            walkable[entity.at] = false;
        }
    }
    return walkable;
}

/// Goes from zone to zone, picking up keys. A zone is a region between barriers, or a barrier's own cell.
class KeyedWalk {
public:
    KeyedWalk(const Map& map, const Mask& walkable) : m_regions{withBarriersShut(map, walkable)}
    {
        for (const Entity& entity : map.entities) {
            if (isBarrier(entity.kind) && walkable[entity.at]) {
                m_doorZones.emplace(entity.at, m_regions.count() + countOf(m_doorZones));
            }
        }
        m_reached.resize(m_regions.sizes().size() + m_doorZones.size());
        for (const Entity& entity : map.entities) {
            if (isOpener(entity.kind)) {
                m_atHand.emplace(zoneAt(entity.at), &entity);
            } else if (isBarrier(entity.kind) && walkable[entity.at]) {
                for (const Point step : fourSteps) {
                    m_atHand.emplace(zoneAt(entity.at + step), &entity);
                }
            }
        }
    }

    Mask from(Point start) &&
    {
        enter(m_regions.at(start));
        while (!m_toSearch.empty()) {
            const auto [first, last] = m_atHand.equal_range(m_toSearch.back());
            m_toSearch.pop_back();
            std::for_each(first, last, [this](const auto& found) { meet(*found.second); });
        }
        Mask reached = m_regions.maskOf([this](int region) -> bool { return m_reached[region]; });
        for (const auto& [cell, zone] : m_doorZones) {
            reached[cell] = m_reached[zone];
        }
        return reached;
    }

private:
    int zoneAt(Point cell) const
    {
        const auto door = m_doorZones.find(cell);
        return door == m_doorZones.end() ? m_regions.at(cell) : door->second;
    }

    void enter(int zone)
    {
        if (zone != Regions::none && !std::exchange(m_reached[zone], true)) {
            m_toSearch.push_back(zone);
        }
    }

    void meet(const Entity& entity)
    {
        const Link link = linkOf(entity);
        if (isOpener(entity.kind)) {
            m_held.insert(link);
        } else {
            m_waiting[link].push_back(entity.at);
        }
        if (!m_held.contains(link)) {
            return;
        }
        for (const Point door : std::exchange(m_waiting[link], {})) {
            enter(zoneAt(door));
            for (const Point step : fourSteps) {
                enter(m_regions.at(door + step));
            }
        }
    }

    Regions m_regions;
    std::map<Point, int> m_doorZones;
    /// By zone: the openers in it, and the barriers beside it.
    std::multimap<int, const Entity*> m_atHand;
    std::vector<Flag> m_reached;
    std::vector<int> m_toSearch;
    std::set<Link> m_held;
    /// The barriers that have been walked up to but not opened.
    std::map<Link, std::vector<Point>> m_waiting;
};

} // namespace

Mask sealedOnPurpose(const Map& map, const std::vector<Room>& rooms, const Mask& walkable)
{
    Mask sealed{walkable.size()};
    for (const Entity& entity : map.entities) {
        if (entity.kind == EntityKind::Sealed) {
            flood(map.bounds(), entity.at,
                  [&](Point cell) { return walkable[cell] && !std::exchange(sealed[cell], true); });
        }
    }
    for (const Room& room : rooms) {
        if (room.role == RoomRole::Filler) {
            sealed.fill(room.bounds, true);
        }
    }
    return sealed;
}

Mask reachableWithKeys(const Map& map, const Mask& walkable, Point start)
{
    return KeyedWalk{map, walkable}.from(start);
}

} // namespace mattock
