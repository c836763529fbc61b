#include "model/map/definitions.h"

namespace mattock {

Definitions::Definitions()
    : kinds{kinds::sealed, kinds::joint, kinds::decor,  kinds::plate, kinds::start, kinds::exit, kinds::site,
            kinds::light,  kinds::lever, kinds::secret, kinds::gate,  kinds::lock,  kinds::key},
      commonFields{&fields::variantName, &fields::variantTint, &fields::giant, &fields::mounted,
                   &fields::text}
{
}

std::optional<EntityKind> Definitions::findKind(std::string_view name) const
{
    const auto found =
        std::ranges::find_if(kinds, [name](const EntityKind& kind) { return kind->name == name; });
    return found != kinds.end() ? std::optional{*found} : std::nullopt;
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
    Entity entity{.kind = kind, .type = std::move(type)};
    if (const auto* light = kind == kinds::light ? findNamed(definitions.lights, entity.type) : nullptr) {
        setGlow(entity, light->glow);
    }
    if (const auto* decor = kind == kinds::decor ? findNamed(definitions.decor, entity.type) : nullptr) {
        entity.values.set(fields::mounted, decor->mounted);
    }
    return entity;
}

} // namespace mattock
