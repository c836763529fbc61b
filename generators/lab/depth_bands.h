#pragma once

#include "generators/lab/summary.h"
#include "generators/lab/sweep_order.h"

namespace mattock {

/// One step of a campaign's curve: a depth or, in a long campaign, a few of them.
struct DepthBand {
    int first = 1;
    int last = 1;
    std::set<std::string> presets;
    /// Every run, also those of heroes that had been beaten before.
    BotTally bot;
    /// The heroes that were first beaten here, and the share of all that are still unbeaten after it.
    std::uint64_t beaten = 0;
    Rate unbeaten;
};

/// From depth 1 to `deepest`, in at most 25 bands of 1, 2, 5, 10, 20… depths.
std::vector<DepthBand> bandsOf(const Summary& summary, int deepest);
inline std::vector<DepthBand> bandsOf(const Summary& summary)
{
    return bandsOf(summary, summary.deepest());
}

int lastDepthOf(const SweepOrder& sweep);
/// From seed 1, as many as make about `levels` levels where each seed has `depths`, but from 2 to 100.
SeedRange seedsToMake(int levels, int depths);

} // namespace mattock
