#include "generators/batch/level_orders.h"

namespace mattock {

std::vector<LevelOrder> ordersFor(const Campaign& campaign, const Project& project)
{
    std::vector<LevelOrder> orders;
    for (int depth = 1; depth <= campaign.length; ++depth) {
        Rng rng = Rng{campaign.seed.value()}.fork(depth);
        const Seed seed{rng.next()};
        const CampaignStage* stage = rng.pickWeighted(campaign.stages, [depth](const CampaignStage& each) {
            return each.depths.contains(depth) ? each.weight : 0;
        });
        if (stage == nullptr) {
            throw Failure{"campaign-gap",
                          fmt::format("no stage of the campaign '{}' serves depth {}", campaign.name, depth)};
        }
        orders.push_back({project.preset(stage->preset), seed, depth});
    }
    return orders;
}

std::vector<LevelOrder> ordersFor(const Preset& preset, SeedRange seeds)
{
    if (seeds.last - seeds.first >= limits::packLevels) {
        throw Failure{"too-large",
                      fmt::format("a pack holds at most {} levels; give fewer seeds", limits::packLevels)};
    }
    std::vector<LevelOrder> orders;
    for (std::uint64_t offset = 0; offset <= seeds.last - seeds.first; ++offset) {
        orders.push_back({preset, Seed{seeds.first + offset}});
    }
    return orders;
}

} // namespace mattock
