#include "model/map/links.h"

#include <algorithm>

namespace mattock {

bool areLinked(const Entity& one, const Entity& other)
{
    return isLinked(one.kind) && isLinked(other.kind) && isOpener(one.kind) != isOpener(other.kind)
           && pairingOf(one) == pairingOf(other);
}

std::multimap<int, const Entity*> linkedEntities(const Map& map)
{
    std::multimap<int, const Entity*> linked;
    for (const Entity& entity : map.entities) {
        if (isLinked(entity.kind)) {
            linked.emplace(entity[fields::key], &entity);
        }
    }
    return linked;
}

bool hasPartner(const Entity& entity, const std::multimap<int, const Entity*>& linked)
{
    const auto [first, last] = linked.equal_range(entity[fields::key]);
    return std::any_of(first, last,
                       [&entity](const auto& other) { return areLinked(entity, *other.second); });
}

int linkNumberFor(const Entity& entity, const Map& map)
{
    const auto linked = linkedEntities(map);
    Entity tried = entity;
    for (const auto& [number, other] : linked) {
        tried.values.set(fields::key, number);
        if (areLinked(tried, *other) && !hasPartner(*other, linked)) {
            return number;
        }
    }
    int unused = 1;
    while (linked.contains(unused)) {
        ++unused;
    }
    return unused;
}

} // namespace mattock
