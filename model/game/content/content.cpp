#include "model/game/content/content.h"

#include "model/game/content/spawning.h"

namespace mattock {

Content::Content()
{
    kinds.insert(kinds.end(), {kinds::trap, kinds::chest, kinds::item, kinds::companion, kinds::monster});
    std::ranges::sort(kinds);
    commonFields.insert(commonFields.end(),
                        {&fields::loot, &fields::health, &fields::strength, &fields::points, &fields::level});
}

std::string Content::missingFor(const Entity& entity) const
{
    const EntityKind& kind = entity.kind;
    if (drawsFromTable(entity)) {
        return kind == kinds::monster
                   ? missingAmong(encounters, "encounter table", entity[fields::encounters])
                   : missingAmong(loot, "loot table", entity[fields::loot]);
    }
    if (kind == kinds::monster || kind == kinds::companion) {
        return missingAmong(kind == kinds::monster ? monsters : companions, kind->name, entity.type);
    }
    if (kind == kinds::item) {
        return missingAmong(items, kind->name, entity.type);
    }
    return kind == kinds::trap ? missingAmong(traps, kind->name, entity.type)
                               : Definitions::missingFor(entity);
}

std::string Content::whyNothingIsDrawn(const Entity& entity, int depth) const
{
    const Habitat habitat{.depth = depth};
    Rng rng{0};
    Entity drawn = entity;
    return settle(drawn, *this, habitat, rng) ? "" : describeUnsettled(entity, *this, habitat);
}

bool Content::isHidden(const Entity& entity) const
{
    const TrapType* trap = entity.kind == kinds::trap ? findNamed(traps, entity.type) : nullptr;
    return trap != nullptr && trap->hidden;
}

} // namespace mattock
