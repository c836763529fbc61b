#include "generators/lab/sweep_runner.h"

#include <algorithm>
#include <iterator>

namespace mattock {

namespace {

/// So many seeds are worth waking the reader for.
constexpr std::size_t seedsInBatch = 512;

std::size_t mostSeedsAhead(const SweepOrder& order)
{
    constexpr std::size_t mostRows = 8192;
    // A campaign's seed has a row for each depth.
    const auto* campaign = std::get_if<Campaign>(&order.subject);
    return campaign != nullptr ? std::max(seedsInBatch, mostRows / std::max(1, campaign->length)) : mostRows;
}

} // namespace

SweepRunner::SweepRunner(Project project, SweepOrder order, const Workers& workers, LevelObserver observe,
                         HeatObserver observeHeat)
    : m_project{std::move(project)},
      m_order{std::move(order)},
      m_observe{std::move(observe)},
      m_observeHeat{std::move(observeHeat)},
      m_rows{workers, m_order.seeds.last - m_order.seeds.first, mostSeedsAhead(m_order),
             [this](std::uint64_t offset) { return rowsAt(offset); }}
{
}

std::vector<SweepRow> SweepRunner::take(std::chrono::milliseconds patience, std::size_t mostSeeds)
{
    std::vector<SweepRow> rows;
    for (std::size_t left = std::min(mostSeeds, m_rows.ready(seedsInBatch, patience)); left > 0; --left) {
        std::ranges::move(m_rows.next(), std::back_inserter(rows));
    }
    return rows;
}

std::vector<SweepRow> SweepRunner::rowsAt(std::uint64_t offset)
{
    // Studying a large library takes a while, which must not hold up whoever started the sweep.
    std::call_once(m_preparing, [this] { m_prepared = std::make_unique<PreparedProject>(m_project); });
    const Watcher watcher{[this] { return m_rows.isAbandoned(); }};
    return examine(*m_prepared, m_order, m_order.seeds.first + offset, watcher, m_observe, m_observeHeat);
}

} // namespace mattock
