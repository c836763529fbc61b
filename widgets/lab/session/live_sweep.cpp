#include "widgets/lab/session/live_sweep.h"

#include "model/game/journey/piece_heat.h"
#include "widgets/render/worker_pool.h"

#include <fmt/core.h>

#include <algorithm>

namespace mattock {

LiveSweep::LiveSweep(std::shared_ptr<const Snapshot> snapshot, SweepOrder order)
    : m_snapshot{std::move(snapshot)}, m_order{std::move(order)}, m_pieceHeats{std::make_shared<PieceHeats>()}
{
    requireSweepable(m_order, project());
    const std::uint64_t mostSeeds =
        mostLevels / std::max<std::size_t>(1, ordersOf(m_order, project(), m_order.seeds.first).size());
    if (m_order.seeds.last - m_order.seeds.first >= mostSeeds) {
        throw Failure{"too-large",
                      fmt::format("the Lab holds at most {} of these seeds; 'mattock sweep' takes any number",
                                  mostSeeds)};
    }
    const auto addLevel = [this](const Level& level) {
        const std::lock_guard lock{m_heatMutex};
        m_heat.add(level);
    };
    const auto addRun = [this](const Level& level, const HeatTally& run) {
        const std::lock_guard lock{m_heatMutex};
        m_pieceHeats->add(level, run, project());
    };
    m_runner = std::make_unique<SweepRunner>(project(), m_order, poolWorkers(), addLevel, addRun);
}

PieceHeats LiveSweep::pieceHeats() const
{
    const std::lock_guard lock{m_heatMutex};
    return *m_pieceHeats;
}

HeatMaps LiveSweep::heatMaps(const std::vector<std::string>& kinds) const
{
    const std::lock_guard lock{m_heatMutex};
    return m_heat.with(kinds);
}

const SweepRow* LiveSweep::rowLike(const SweepRow& other) const
{
    const auto placeOf = [](const SweepRow& row) { return std::pair{row.seed, row.depth}; };
    const auto found = std::ranges::lower_bound(m_rows, placeOf(other), {}, placeOf);
    return found != m_rows.end() && placeOf(*found) == placeOf(other) ? &*found : nullptr;
}

std::optional<LevelOrder> LiveSweep::orderLike(const SweepRow& row) const
{
    const std::vector<LevelOrder> orders = ordersOf(m_order, project(), row.seed);
    const auto found = std::ranges::find(orders, row.depth, &LevelOrder::depth);
    return found == orders.end() ? std::nullopt : std::optional{*found};
}

void LiveSweep::collect(std::size_t seeds)
{
    for (SweepRow& row : m_runner->take({}, seeds)) {
        m_summary.add(m_rows.emplace_back(std::move(row)));
    }
}

double LiveSweep::progress() const
{
    return rateOf(m_runner->seedsTaken(), m_order.seeds.last - m_order.seeds.first + 1).share;
}

} // namespace mattock
