#include "generators/campaign/level_orders.h"

#include "generators/catalogue/dungeon_size.h"
#include "model/game/content/game_settings.h"
#include "model/limits.h"

#include <fmt/format.h>

namespace mattock {

namespace {

/// Nothing if neither the designer nor a stage names one. A chosen preset keeps the overrides of its stage.
std::optional<Preset> presetAt(const Campaign& campaign, const Project& project, int depth, Rng rng)
{
    const FixedLevel* fixed = campaign.fixedAt(depth);
    const std::string chosen = fixed != nullptr ? fixed->preset : "";
    const CampaignStage* stage = Rng{rng}.pickWeighted(campaign.stages, [depth](const CampaignStage& each) {
        return each.depths.contains(depth) ? each.weight : 0;
    });
    if (!chosen.empty() && (stage == nullptr || stage->preset != chosen)) {
        stage = rng.pickWeighted(campaign.stages, [&](const CampaignStage& each) {
            return each.depths.contains(depth) && each.preset == chosen ? each.weight : 0;
        });
    }
    if (stage != nullptr) {
        return withOverrides(project.preset(stage->preset), stage->overrides);
    }
    return chosen.empty() ? std::nullopt : std::optional{project.preset(chosen)};
}

} // namespace

PlannedLevel planLevel(const Campaign& campaign, const Project& project, int depth, std::string terrain,
                       Difficulty difficulty)
{
    Rng rng = Rng{campaign.seed.value()}.fork(depth);
    PlannedLevel planned{.order = {.seed = Seed{rng.next()}, .depth = depth},
                         .terrain = std::move(terrain),
                         .hasWarp =
                             campaign.village && campaign.warpEvery > 0 && depth % campaign.warpEvery == 0,
                         .threat = campaign.threatAt(depth)};
    if (const FixedLevel* fixed = campaign.fixedAt(depth)) {
        planned.order.seed = fixed->seed.value_or(planned.order.seed);
        planned.piece = project.findPiece(fixed->piece);
        if (!fixed->piece.empty() && !planned.piece) {
            throw Failure{"unknown-name", fmt::format("the project has no piece named '{}' for depth {}",
                                                      fixed->piece, depth)};
        }
    }
    if (auto served = presetAt(campaign, project, depth, rng)) {
        planned.order =
            resized({*std::move(served), planned.order.seed, depth}, campaign.sizes[difficulty], project);
        Preset& preset = planned.order.preset;
        if (!planned.terrain.empty() && findGenerator(preset, project).has(terrainSetting.name)) {
            preset.parameters[terrainSetting.name] = planned.terrain;
        }
    } else if (!planned.piece) {
        throw Failure{"campaign-gap",
                      fmt::format("no stage of the campaign '{}' serves depth {}", campaign.name, depth)};
    }
    return planned;
}

std::vector<PlannedLevel> planLevels(const Campaign& campaign, const Project& project,
                                     const std::vector<MadeLand>& lands, Difficulty difficulty)
{
    std::vector<PlannedLevel> levels;
    levels.reserve(campaign.length);
    for (int depth = 1; depth <= campaign.length; ++depth) {
        levels.push_back(planLevel(campaign, project, depth, terrainAt(lands, depth), difficulty));
    }
    return levels;
}

std::vector<LevelOrder> ordersFor(const Preset& preset, SeedRange seeds, int depth)
{
    if (seeds.last - seeds.first >= limits::packLevels) {
        throw Failure{"too-large",
                      fmt::format("a pack holds at most {} levels; give fewer seeds", limits::packLevels)};
    }
    std::vector<LevelOrder> orders;
    for (std::uint64_t offset = 0; offset <= seeds.last - seeds.first; ++offset) {
        orders.push_back({preset, Seed{seeds.first + offset}, depth});
    }
    return orders;
}

} // namespace mattock
