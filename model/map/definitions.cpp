#include "model/map/definitions.h"

#include "model/map/yielding_kinds.h"

#include <fmt/format.h>

namespace mattock {

Definitions::Definitions()
    : kinds{kinds::sealed, kinds::joint,        kinds::decor, kinds::plate,  kinds::start,
            kinds::exit,   kinds::linkedStairs, kinds::site,  kinds::light,  kinds::lever,
            kinds::secret, kinds::gate,         kinds::lock,  kinds::oneWay, kinds::key},
      commonFields{&fields::variantName, &fields::variantTint, &fields::giant, &fields::mounted,
                   &fields::text}
{
}

void Definitions::refreshKinds()
{
    std::erase_if(kinds, [](const EntityKind& kind) { return kind->isCustom || isYieldedName(kind->name); });
    std::ranges::copy(yieldingKinds(), std::back_inserter(kinds));
    yieldTo(customKinds, kinds);
    std::ranges::transform(customKinds, std::back_inserter(kinds), EntityKind::copyOf);
    std::ranges::sort(kinds);
}

std::optional<EntityKind> Definitions::findKind(std::string_view name) const
{
    const auto found =
        std::ranges::find_if(kinds, [name](const EntityKind& kind) { return kind->name == name; });
    return found != kinds.end() ? std::optional{*found} : std::nullopt;
}

std::string Definitions::whyNotAKind(std::string_view name) const
{
    if (const std::optional<EntityKind> kind = findKind(name); kind && !(*kind)->isCustom) {
        return fmt::format("Mattock has a kind '{}' of its own", name);
    }
    return contains(owners::all, name)
               ? fmt::format("'{}' has a meaning of its own among the owners of fields", name)
               : "";
}

const CustomField* Definitions::findField(std::string_view name, std::string_view owner) const
{
    const auto found = std::ranges::find_if(
        fields, [&](const CustomField& field) { return field.name == name && field.belongsTo(owner); });
    return found != fields.end() ? &*found : nullptr;
}

std::vector<CustomField> Definitions::fieldsOf(std::string_view owner) const
{
    std::vector<CustomField> owned;
    std::ranges::copy_if(fields, std::back_inserter(owned),
                         [owner](const CustomField& field) { return field.belongsTo(owner); });
    return owned;
}

void Definitions::conform(FieldValues& values, std::string_view owner) const
{
    for (auto& [name, value] : values) {
        if (const CustomField* field = findField(name, owner)) {
            value = conformed(value, *field);
        }
    }
}

std::string Definitions::missingFor(const Entity& entity) const
{
    if (entity.kind == kinds::light) {
        return missingAmong(lights, "light", entity.type);
    }
    return entity.kind == kinds::decor ? missingAmong(decor, "decor", entity.type) : "";
}

Entity entityOfType(const EntityKind& kind, std::string type, const Definitions& definitions)
{
    Entity entity{.kind = kind,
                  .type = std::move(type),
                  .facing = kind->hasFacing ? std::optional{Side::Down} : std::nullopt,
                  .size = kind->size};
    if (const auto* light = kind == kinds::light ? findNamed(definitions.lights, entity.type) : nullptr) {
        setGlow(entity, light->glow);
    }
    if (const auto* decor = kind == kinds::decor ? findNamed(definitions.decor, entity.type) : nullptr) {
        entity.values.set(fields::mounted, decor->mounted);
    }
    return entity;
}

} // namespace mattock
