#include "generators/lab/depth_bands.h"

#include "model/round_step.h"

#include <algorithm>

namespace mattock {

std::vector<DepthBand> bandsOf(const Summary& summary, int deepest)
{
    constexpr double mostBands = 25;
    const int width = static_cast<int>(roundStep(deepest / mostBands));
    const CareerTally& careers = summary.careers();
    std::uint64_t unbeaten = careers.heroes;
    std::vector<DepthBand> bands;
    for (int first = 1; first <= deepest; first += width) {
        DepthBand band{.first = first, .last = std::min(deepest, first + width - 1)};
        for (int depth = band.first; depth <= band.last; ++depth) {
            if (const auto played = summary.depths().find(depth); played != summary.depths().end()) {
                band.presets.insert(played->second.presets.begin(), played->second.presets.end());
                band.bot.add(played->second.bot);
            }
            band.beaten += careers.beaten.contains(depth) ? careers.beaten.at(depth) : 0;
        }
        unbeaten -= band.beaten;
        band.unbeaten = rateOf(unbeaten, careers.heroes);
        bands.push_back(std::move(band));
    }
    return bands;
}

int lastDepthOf(const SweepOrder& sweep)
{
    const auto* campaign = std::get_if<Campaign>(&sweep.subject);
    return campaign != nullptr ? std::min(campaign->length, sweep.depth) : sweep.depth;
}

SeedRange seedsToMake(int levels, int depths)
{
    constexpr int mostSeeds = 100;
    return {1, static_cast<std::uint64_t>(std::clamp(levels / std::max(1, depths), 2, mostSeeds))};
}

} // namespace mattock
