#include "model/map/map_values.h"

#include <unordered_map>

namespace mattock {
namespace {

/// Looks each kind up once, however many entities it has.
class CurrentKinds {
public:
    explicit CurrentKinds(const Definitions& definitions) : m_definitions{definitions} {}

    /// Only for a kind that `isFreeForm`.
    const EntityKind& of(const EntityKind& kind)
    {
        auto known = m_known.find(kind->name);
        if (known == m_known.end()) {
            known = m_known
                        .emplace(kind->name,
                                 m_definitions.findKind(kind->name).value_or(EntityKind::unknown(kind->name)))
                        .first;
        }
        return known->second;
    }

private:
    const Definitions& m_definitions;
    std::unordered_map<std::string, EntityKind> m_known;
};

} // namespace

const Entity* findById(const Map& map, std::string_view id)
{
    const auto found = std::ranges::find(map.entities, id, &Entity::id);
    return found != map.entities.end() && !id.empty() ? &*found : nullptr;
}

bool hasCurrentKinds(const Map& map, const Definitions& definitions)
{
    CurrentKinds current{definitions};
    return std::ranges::all_of(map.entities, [&current](const Entity& entity) {
        return !isFreeForm(entity.kind) || *current.of(entity.kind) == *entity.kind;
    });
}

void bindKinds(std::span<Entity> entities, const Definitions& definitions)
{
    CurrentKinds current{definitions};
    for (Entity& entity : entities) {
        if (isFreeForm(entity.kind)) {
            entity.kind = current.of(entity.kind);
        }
    }
}

} // namespace mattock
