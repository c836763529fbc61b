#pragma once

#include "generators/catalogue/catalogue.h"
#include "generators/flow/plan/flow_use.h"

#include <set>

namespace mattock {

/// The flow to show first: that of the preset `flow`, or else the largest that is no part of another. Empty
/// if the project has none.
inline std::string richestFlow(const Project& project)
{
    const auto* usual = project.find<Preset>(flowGenerator);
    if (const Flow* flow = usual != nullptr ? flowOf(*usual, project) : nullptr) {
        return flow->name;
    }
    std::set<std::string_view> parts;
    for (const Flow& flow : project.flows) {
        for (const FlowNode& node : flow.nodes) {
            parts.insert(node.flows.begin(), node.flows.end());
        }
    }
    const auto best = std::ranges::max_element(project.flows, {}, [&parts](const Flow& flow) {
        return std::pair{!parts.contains(flow.name), flow.nodes.size()};
    });
    return best == project.flows.end() ? std::string{} : best->name;
}

/// A preset that lays out a flow with every default, and is named after it.
inline Preset presetOfFlow(const std::string& flow)
{
    Preset preset = withOverrides(defaultPreset(flowGenerator), {{std::string{flowParameter}, flow}});
    preset.name = flow;
    return preset;
}

} // namespace mattock
