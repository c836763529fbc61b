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
    m_levelsInSeed = std::max<std::size_t>(1, levelsOf(m_order, project(), m_order.seeds.first).size());
    const std::uint64_t mostSeeds = mostLevels / m_levelsInSeed;
    if (m_order.seeds.last - m_order.seeds.first >= mostSeeds) {
        throw Failure{"too-large",
                      fmt::format("the Lab holds at most {} of these seeds; 'mattock sweep' takes any number",
                                  mostSeeds)};
    }
    const auto addLevel = [this](const Level& level) {
        passLevel();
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

std::optional<PlannedLevel> LiveSweep::planLike(const SweepRow& row) const
{
    for (PlannedLevel& planned : levelsOf(m_order, project(), row.seed)) {
        if (planned.order.depth == row.depth) {
            return std::move(planned);
        }
    }
    return std::nullopt;
}

void LiveSweep::collect(std::size_t seeds)
{
    for (SweepRow& row : m_runner->take({}, seeds)) {
        m_summary.add(m_rows.emplace_back(std::move(row)));
    }
}

double LiveSweep::progress() const
{
    const std::uint64_t seeds = m_order.seeds.last - m_order.seeds.first + 1;
    return meanOf(std::max(levelsMade(), m_runner->seedsTaken() * m_levelsInSeed), seeds * m_levelsInSeed);
}

void LiveSweep::setPaused(bool paused)
{
    m_runner->setPaused(paused);
    hold(paused);
}

void LiveSweep::hold(bool held)
{
    const std::lock_guard lock{m_holdMutex};
    m_held = held;
    m_released.notify_all();
}

void LiveSweep::passLevel()
{
    std::unique_lock lock{m_holdMutex};
    m_released.wait(lock, [this] { return !m_held; });
    ++m_levelsMade;
}

} // namespace mattock
