#include "generators/core/painted_links.h"

#include "model/level/links.h"
#include "model/level/reachable.h"

#include <set>

namespace mattock {
namespace {

bool isPainted(const Entity& entity)
{
    return isLinked(entity.kind) && entity.key >= firstPaintedKey;
}

/// Two rooms share the door between them, and a generated lock may land on a painted one.
void keepOneToADoor(Map& map)
{
    std::set<Point> barred;
    std::set<Point> hidden;
    for (const Entity& entity : map.entities) {
        if (isBarrier(entity.kind) && !isPainted(entity)) {
            barred.insert(entity.at);
        }
    }
    std::erase_if(map.entities, [&](const Entity& entity) {
        if (entity.kind != EntityKind::Secret && !(isBarrier(entity.kind) && isPainted(entity))) {
            return false;
        }
        return map.tiles[entity.at] != TileId::Door
               || !(entity.kind == EntityKind::Secret ? hidden : barred).insert(entity.at).second;
    });
}

void removeStuckBarriers(Draft& draft, Point start)
{
    Map& map = draft.level.map;
    const BitMask walkable{draft.level.walkable()};
    BitMask reached{map.size()};
    const auto isShut = [&](const Entity& entity) {
        return isPainted(entity) && isBarrier(entity.kind) && !reached[entity.at];
    };
    const auto isInTheWay = [&](const Entity& entity) {
        return isShut(entity)
               && std::ranges::any_of(fourSteps, [&](Point step) { return reached[entity.at + step]; });
    };
    for (bool searching = true; searching; searching = std::erase_if(map.entities, isInTheWay) > 0) {
        draft.checkCancelled();
        reached = reachableWithKeys(map, walkable, start);
    }
    // Those that are left lie where nobody goes.
    std::erase_if(map.entities, isShut);
}

void removeIdleOpeners(Map& map)
{
    const auto linked = linkedEntities(map);
    std::set<std::pair<int, EntityKind>> idle;
    for (const auto& [number, entity] : linked) {
        if (isPainted(*entity) && !hasPartner(*entity, linked)) {
            idle.emplace(number, entity->kind);
        }
    }
    std::erase_if(map.entities,
                  [&idle](const Entity& entity) { return idle.contains({entity.key, entity.kind}); });
}

} // namespace

void settlePaintedLinks(Draft& draft)
{
    Map& map = draft.level.map;
    const std::size_t before = map.entities.size();
    keepOneToADoor(map);
    if (const auto start = draft.level.start(); start && draft.nextKey > firstPaintedKey) {
        removeStuckBarriers(draft, *start);
        removeIdleOpeners(map);
    }
    if (map.entities.size() != before) {
        draft.step(draft.bounds(), "Take away painted locks and gates that cannot be opened");
    }
}

} // namespace mattock
