#include "generators/lab/report_bots.h"

#include "generators/lab/depth_bands.h"
#include "generators/lab/examine.h"
#include "model/in_order.h"

namespace mattock {

std::optional<SweepOrder> sweepBeside(const ReportSummary& people, const Project& project)
{
    constexpr int levels = 160;
    const Campaign* found = findNamed(project.campaigns, people.pack.campaign);
    if (found == nullptr || people.deepest() == 0) {
        return std::nullopt;
    }
    Campaign campaign = *found;
    campaign.sizes[people.difficulty] = found->sizes[people.pack.size];
    return SweepOrder{.subject = std::move(campaign),
                      .seeds = seedsToMake(levels, people.deepest()),
                      .depth = people.deepest(),
                      .bot = BotOrder{"careful"},
                      .difficulty = people.difficulty};
}

Summary summaryOfSweep(const PreparedProject& prepared, const SweepOrder& order, const Workers& workers,
                       const Watcher& watcher)
{
    constexpr std::size_t mostSeedsInHand = 64;
    requireSweepable(order, prepared.project());
    InOrder<std::vector<SweepRow>> heroes{
        workers, order.seeds.last - order.seeds.first, mostSeedsInHand,
        [&](std::uint64_t offset) { return examine(prepared, order, order.seeds.first + offset, watcher); }};
    Summary summary;
    while (!heroes.finished()) {
        for (const SweepRow& row : heroes.next()) {
            summary.add(row);
        }
    }
    return summary;
}

} // namespace mattock
