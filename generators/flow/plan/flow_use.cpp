#include "generators/flow/plan/flow_use.h"

#include "generators/core/piece_choice.h"

namespace mattock {

namespace {

/// `name`, and every flow that holds it at any depth.
std::set<std::string> flowsAround(const std::string& name, const Project& project)
{
    std::set<std::string> around{name};
    const auto standsForOne = [&around](const FlowNode& node) {
        return std::ranges::any_of(node.flows,
                                   [&around](const std::string& inner) { return around.contains(inner); });
    };
    for (std::size_t before = 0; before != around.size();) {
        before = around.size();
        for (const Flow& flow : project.flows) {
            if (std::ranges::any_of(flow.nodes, standsForOne)) {
                around.insert(flow.name);
            }
        }
    }
    return around;
}

/// `least`, and the depths up to `most` at which a room comes into use or goes out of it.
std::set<int> turningDepths(int least, int most, const Project& project)
{
    std::set<int> depths{least};
    for (const PiecePtr& piece : project.pieces) {
        for (const int depth : {piece->depths.min, piece->depths.max.value_or(most) + 1}) {
            if (piece->kind == PieceKind::Room && depth > least && depth <= most) {
                depths.insert(depth);
            }
        }
    }
    return depths;
}

std::string flowNameIn(const FieldValues& values, const Project& project)
{
    const std::string name = textIn(values, flowParameter);
    return name.empty() && !project.flows.empty() ? project.flows.front().name : name;
}

struct PresetUse {
    FieldValues overrides;
    int least = 1;
    int most = 1;
};

/// A preset that no campaign uses is taken to be for depth 1.
std::vector<PresetUse> usesOfFlowPreset(const Preset& preset, const Project& project)
{
    std::vector<PresetUse> uses;
    for (const Campaign& campaign : project.campaigns) {
        for (const CampaignStage& stage : campaign.stages) {
            if (stage.preset == preset.name) {
                uses.push_back({stage.overrides, stage.depths.min,
                                std::min(stage.depths.max.value_or(campaign.length), campaign.length)});
            }
        }
        for (const FixedLevel& fixed : campaign.fixed) {
            if (fixed.preset == preset.name && fixed.piece.empty()) {
                uses.push_back({{}, fixed.depth, fixed.depth});
            }
        }
    }
    if (uses.empty()) {
        uses.emplace_back();
    }
    return uses;
}

} // namespace

const Flow* flowOf(const Preset& preset, const Project& project)
{
    if (preset.layout() != flowGenerator || project.flows.empty()) {
        return nullptr;
    }
    return project.find<Flow>(flowNameIn(preset.values(), project));
}

FlowUse useOfFlow(const std::string& name, const Project& project)
{
    const std::set<std::string> around = flowsAround(name, project);
    FlowUse use{.isOnlyInner = around.size() > 1};
    for (const Preset& preset : project.presets) {
        if (preset.layout() != flowGenerator) {
            continue;
        }
        use.isOnlyInner = use.isOnlyInner && flowNameIn(preset.values(), project) != name;
        for (PresetUse& each : usesOfFlowPreset(preset, project)) {
            each.overrides = withOverrides(preset, each.overrides).values();
            const std::string flow = flowNameIn(each.overrides, project);
            if (!around.contains(flow)) {
                continue;
            }
            use.isOnlyInner = use.isOnlyInner && flow != name;
            for (const int depth : turningDepths(each.least, each.most, project)) {
                use.settings.insert({depth, pieceFilterIn(each.overrides).tags});
            }
        }
    }
    if (use.settings.empty()) {
        use.settings.insert(FlowUse::Setting{});
    }
    return use;
}

} // namespace mattock
