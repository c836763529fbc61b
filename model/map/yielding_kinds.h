#pragma once

#include "model/collections.h"
#include "model/map/entity_kind.h"

#include <array>

namespace mattock {

/// The built-in kinds that are younger than projects' own. Where a project's files define a kind of the same
/// name, that name goes on meaning the project's kind, and the project does without the built-in one.
inline std::array<EntityKind, 2> yieldingKinds()
{
    return {kinds::linkedStairs, kinds::oneWay};
}

inline bool isYieldedName(std::string_view name)
{
    return std::ranges::any_of(yieldingKinds(),
                               [name](const EntityKind& kind) { return kind->name == name; });
}

/// Takes out of `known` the built-in kinds that yield to one of `own`.
inline void yieldTo(const std::vector<CustomKind>& own, std::vector<EntityKind>& known)
{
    for (const EntityKind& kind : yieldingKinds()) {
        if (findNamed(own, kind->name) != nullptr) {
            std::erase(known, kind);
        }
    }
}

} // namespace mattock
