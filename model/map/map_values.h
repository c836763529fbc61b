#pragma once

#include "model/map/definitions.h"
#include "model/map/map.h"

// What a map holds of the designer's own kinds and fields.

namespace mattock {

/// Calls `visit(values, owner, cell)` for the fields of the map itself, which have no cell, and of each
/// region and entity.
template <class SomeMap, class Visit>
void forEachOwnerIn(SomeMap& map, const Visit& visit)
{
    visit(map.fields, owners::piece, std::optional<Point>{});
    for (auto& region : map.regions) {
        visit(region.fields, owners::region, std::optional{region.bounds.corner()});
    }
    for (auto& entity : map.entities) {
        visit(entity.fields, std::string_view{entity.kind->name}, std::optional{entity.at});
    }
}

/// Null if no entity has that id.
const Entity* findById(const Map& map, std::string_view id);

/// Whether each entity's kind says what `definitions` say of it now.
bool hasCurrentKinds(const Map& map, const Definitions& definitions);
/// Makes it so. A kind that has gone becomes unknown.
void bindKinds(std::span<Entity> entities, const Definitions& definitions);

} // namespace mattock
