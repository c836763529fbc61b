#include "model/map/passages.h"

namespace mattock {

Passages::Passages(const std::vector<Entity>& entities)
{
    std::map<int, std::vector<Point>> stairsByKey;
    for (const Entity& entity : entities) {
        if (entity.kind == kinds::oneWay) {
            m_oneWays.emplace(entity.at, entity.facing.value_or(Side::Down));
        } else if (entity.kind == kinds::linkedStairs) {
            stairsByKey[entity[fields::key]].push_back(entity.at);
        }
    }
    for (const auto& [key, ends] : stairsByKey) {
        if (ends.size() == 2) {
            m_stairs.emplace(ends.front(), ends.back());
            m_stairs.emplace(ends.back(), ends.front());
        }
    }
}

bool Passages::allows(Point from, Point step) const
{
    // One may not step onto it, or off it, against its facing.
    const auto resists = [&](Point cell) {
        const auto found = m_oneWays.find(cell);
        const Point way = found != m_oneWays.end() ? stepTo(found->second) : Point{};
        return (way.x * step.x) + (way.y * step.y) < 0;
    };
    return !resists(from) && !resists(from + step);
}

} // namespace mattock
