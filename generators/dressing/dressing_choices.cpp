#include "generators/dressing/dressing_choices.h"

#include "model/map/solids.h"

namespace mattock {

std::string whyRulesCannotPut(const EntityKind& kind)
{
    if (kind->isCustom) {
        const bool blocksDoors = kind->isSolid && kind->footing == Footing::Door;
        return std::string{blocksDoors ? "is solid and stands on doors, so it would block them" : ""};
    }
    const std::array allowed{kinds::decor, kinds::light, kinds::trap,
                             kinds::chest, kinds::item,  kinds::monster};
    return std::string{contains(allowed, kind)
                           ? ""
                           : "cannot be put by a rule; decor, lights, traps, chests, items, "
                             "monsters and your own kinds can"};
}

std::optional<std::vector<std::string>> typesToDressWith(const EntityKind& kind, const Content& content)
{
    if (kind == kinds::decor) {
        return namesOf(content.decor);
    }
    if (kind == kinds::light) {
        return namesOf(content.lights);
    }
    if (kind == kinds::trap) {
        return namesOf(content.traps);
    }
    if (kind == kinds::item) {
        return namesOf(content.items);
    }
    return kind == kinds::monster ? std::optional{namesOf(content.monsters)} : std::nullopt;
}

Entity entityOfChoice(const DressingChoice& choice, Point toFloor, const Content& content)
{
    const EntityKind kind = content.findKind(choice.kind).value_or(EntityKind::unknown(choice.kind));
    Entity entity = entityOfType(kind, choice.type, content);
    entity.facing = Side::Down;
    const bool looksToFloor = entity.hangsOnWall() && toFloor != Point{};
    const Side facing = choice.facing.value_or(looksToFloor ? sideOf(toFloor) : Side::Down);
    Placement{.orientation = usualTurnOf({.facing = facing}, {1, 1}), .size = entity.size}.applyTo(entity);
    return entity;
}

} // namespace mattock
