#include "model/project/edits/ink_upkeep.h"

#include <utility>

namespace mattock {
namespace {

/// What `name` has become, or null. No edit records a rename, so where as many names have come as have gone,
/// they are paired in order.
template <class T>
const T* successorOf(const std::string& name, const std::vector<T>& before, const std::vector<T>& after)
{
    if (const T* same = findNamed(after, name)) {
        return same;
    }
    const auto onlyIn = [](const std::vector<T>& these, const std::vector<T>& others) {
        std::vector<std::string> names = namesOf(these);
        std::erase_if(names,
                      [&others](const std::string& each) { return findNamed(others, each) != nullptr; });
        return names;
    };
    const std::vector<std::string> gone = onlyIn(before, after);
    const std::vector<std::string> come = onlyIn(after, before);
    const auto place = std::ranges::find(gone, name);
    return gone.size() == come.size() && place != gone.end() ? findNamed(after, come[place - gone.begin()])
                                                             : nullptr;
}

void followFieldsOfInk(FieldValues& values, const std::vector<CustomField>& before,
                       const std::vector<CustomField>& after)
{
    FieldValues kept;
    for (const auto& [name, value] : values) {
        const CustomField* old = findNamed(before, name);
        const CustomField* field = successorOf(name, before, after);
        if (old == nullptr) {
            kept[name] = value;
        } else if (field != nullptr && field->type == old->type && field->isList == old->isList) {
            kept[field->name] = value;
        } else if (field != nullptr && suits(parseValue(fieldText(value), *field), *field)) {
            kept[field->name] = parseValue(fieldText(value), *field);
        }
    }
    values = std::move(kept);
}

void takeShapeOf(Entity& entity, const KindDefinition& old, const KindDefinition& kind)
{
    constexpr Orientation transposing{4};
    if (entity.size == old.size) {
        entity.size = kind.size;
    } else if (!kind.isResizable) {
        entity.size = entity.size == transposing.apply(old.size) ? transposing.apply(kind.size) : kind.size;
    }
    entity.facing = kind.hasFacing ? std::optional{entity.facing.value_or(Side::Down)} : std::nullopt;
}

bool followKindOfInk(Entity& entity, const Definitions& before, const Definitions& after)
{
    const EntityKind old = entity.kind;
    if (isFreeForm(old)) {
        const CustomKind* kind = successorOf(old->name, before.customKinds, after.customKinds);
        if (kind == nullptr) {
            return old->isUnknown;
        }
        entity.kind = EntityKind::copyOf(*kind);
        takeShapeOf(entity, *old, *kind);
    }
    if (!entity.fields.empty()) {
        followFieldsOfInk(entity.fields, before.fieldsOf(old->name), after.fieldsOf(entity.kind->name));
    }
    return true;
}

} // namespace

bool followDefinitions(Ink& ink, const Definitions& before, const Definitions& after)
{
    if (before.customKinds == after.customKinds && before.fields == after.fields) {
        return true;
    }
    if (auto* stamp = std::get_if<Stamp>(&ink)) {
        for (Entity& entity : stamp->map.entities) {
            if (!followKindOfInk(entity, before, after)) {
                return false;
            }
        }
        stamp->map.sortEntities();
        for (NamedRegion& region : stamp->map.regions) {
            followFieldsOfInk(region.fields, before.fieldsOf(owners::region), after.fieldsOf(owners::region));
        }
    }
    auto* entity = std::get_if<Entity>(&ink);
    return entity == nullptr || followKindOfInk(*entity, before, after);
}

} // namespace mattock
