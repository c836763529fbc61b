#pragma once

#include "model/game/content/game_kinds.h"
#include "model/map/map_values.h"
#include "model/project/flow.h"

namespace mattock {

/// As for a map: the node's own fields, which are those of its piece, and then each entity's. None has a
/// cell.
template <class SomeMap, class Visit>
    requires std::same_as<std::remove_const_t<SomeMap>, FlowNode>
void forEachOwnerIn(SomeMap& node, const Visit& visit)
{
    visit(node.fields, owners::piece, std::optional<Point>{});
    for (auto& entity : node.entities) {
        visit(entity.fields, std::string_view{entity.kind->name}, std::optional<Point>{});
    }
}

/// Calls `visit` for each entity that a node of the flow holds.
template <class SomeFlow, class Visit>
void forEachHeldIn(SomeFlow& flow, const Visit& visit)
{
    for (auto& node : flow.nodes) {
        for (auto& entity : node.entities) {
            visit(entity);
        }
    }
}

/// The types of the items that nodes hold.
inline std::vector<std::string> itemsHeldIn(const std::vector<Flow>& flows)
{
    std::vector<std::string> items;
    for (const Flow& flow : flows) {
        forEachHeldIn(flow, [&items](const Entity& entity) {
            if (entity.kind == kinds::item) {
                items.push_back(entity.type);
            }
        });
    }
    return items;
}

} // namespace mattock
