#include "model/map/zones.h"

namespace mattock {

namespace {

Mask floorBetween(const Level& level, bool (*divides)(const Entity&))
{
    Mask floor = level.passable();
    for (const Entity& entity : level.map.entities) {
        if (divides(entity)) {
            floor[entity.at] = false;
        }
    }
    return floor;
}

} // namespace

Zones::Zones(const Level& level, bool (*divides)(const Entity&))
    : m_level{level}, m_regions{floorBetween(level, divides), level.map.entities}, m_counts(m_regions.count())
{
    for (const Entity& entity : level.map.entities) {
        for (const Point step :
             divides(entity) ? std::span<const Point>{fourSteps} : std::span<const Point>{}) {
            if (const int region = m_regions.at(entity.at + step); region != Regions::none) {
                m_counts[region] = true;
            }
        }
    }
}

int Zones::zoneAt(Point cell) const
{
    const int region = m_regions.at(cell);
    return region != Regions::none && m_counts[region] ? region : Regions::none;
}

bool Zones::areApart(Point one, Point other) const
{
    const int first = zoneAt(one);
    const int second = zoneAt(other);
    return first != second && first != Regions::none && second != Regions::none;
}

bool Zones::areTogether(Point one, Point other) const
{
    return m_regions.at(one) != Regions::none && m_regions.at(one) == m_regions.at(other);
}

bool Zones::areJoinedByCracksAt(Point cell) const
{
    std::vector<Point> cracks{cell};
    int met = Regions::none;
    for (std::size_t next = 0; next < cracks.size(); ++next) {
        for (const Point step : fourSteps) {
            const Point beside = cracks[next] + step;
            const TileId tile = m_level.map.tiles.valueOr(beside, TileId::Void);
            if (tile == TileId::CrackedWall && !contains(cracks, beside)) {
                cracks.push_back(beside);
            }
            const int zone = m_level.tileSet[tile].walkable ? zoneAt(beside) : Regions::none;
            if (zone != Regions::none && met != Regions::none && zone != met) {
                return true;
            }
            met = zone != Regions::none ? zone : met;
        }
    }
    return false;
}

std::optional<Zones> zonesOf(const Level& level)
{
    const auto divides = [](const Entity& entity) { return standsOnDoor(entity.kind); };
    return std::ranges::any_of(level.map.entities, divides) ? std::optional{Zones{level, divides}}
                                                            : std::nullopt;
}

} // namespace mattock
