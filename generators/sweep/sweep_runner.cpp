#include "generators/sweep/sweep_runner.h"

#include <algorithm>
#include <iterator>

namespace mattock {

namespace {

constexpr std::size_t mostClaimed = 8192;
/// So many rows are worth waking the reader for.
constexpr std::size_t batch = 512;

} // namespace

int SweepRunner::usualJobs()
{
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

SweepRunner::SweepRunner(Project project, SweepOrder order, int jobs, LevelObserver observe)
    : m_project{std::move(project)}, m_order{std::move(order)}, m_observe{std::move(observe)}
{
    m_threads.reserve(jobs);
    try {
        for (int job = 0; job < jobs; ++job) {
            m_threads.emplace_back([this] { work(); });
        }
    } catch (...) {
        stop();
        throw;
    }
}

SweepRunner::~SweepRunner()
{
    stop();
}

void SweepRunner::stop()
{
    m_cancelled = true;
    setPaused(false);
    for (std::thread& thread : m_threads) {
        thread.join();
    }
}

void SweepRunner::setPaused(bool paused)
{
    const std::lock_guard lock{m_mutex};
    m_paused = paused;
    m_roomMade.notify_all();
}

std::size_t SweepRunner::seedsReady()
{
    const std::lock_guard lock{m_mutex};
    return m_ready;
}

std::vector<SweepRow> SweepRunner::take(std::chrono::milliseconds patience, std::size_t mostSeeds)
{
    std::unique_lock lock{m_mutex};
    m_rowsMade.wait_for(lock, patience,
                        [this] { return m_error || m_ready >= batch || m_taken + m_ready > lastOffset(); });
    if (m_error) {
        std::rethrow_exception(m_error);
    }
    std::vector<SweepRow> rows;
    for (; m_ready > 0 && mostSeeds > 0; --m_ready, --mostSeeds, ++m_taken) {
        if (auto& made = m_claimed.front()) {
            std::ranges::move(*made, std::back_inserter(rows));
        }
        m_claimed.pop_front();
    }
    m_roomMade.notify_all();
    return rows;
}

void SweepRunner::work()
{
    const Watcher watcher{[this] { return m_cancelled.load(); }};
    try {
        // Studying a large library takes a while, which must not hold up whoever started the sweep.
        std::call_once(m_stocked, [this] { m_stock = std::make_unique<Stock>(std::move(m_project)); });
        while (const auto offset = claim()) {
            deliver(*offset, examine(*m_stock, m_order, m_order.seeds.first + *offset, watcher, m_observe));
        }
    } catch (...) {
        // That includes `Cancelled`, which nobody is left to see.
        const std::lock_guard lock{m_mutex};
        m_error = std::current_exception();
        m_rowsMade.notify_one();
    }
}

std::optional<std::uint64_t> SweepRunner::claim()
{
    // A campaign's seed has a row for each depth.
    const auto* campaign = std::get_if<Campaign>(&m_order.subject);
    const std::size_t room =
        campaign != nullptr ? std::max(batch, mostClaimed / std::max(1, campaign->length)) : mostClaimed;
    std::unique_lock lock{m_mutex};
    m_roomMade.wait(lock, [&] { return m_cancelled || (!m_paused && m_claimed.size() < room); });
    const std::uint64_t offset = m_taken + m_claimed.size();
    if (m_cancelled || offset > lastOffset()) {
        return std::nullopt;
    }
    m_claimed.emplace_back();
    return offset;
}

void SweepRunner::deliver(std::uint64_t offset, std::vector<SweepRow> rows)
{
    const std::lock_guard lock{m_mutex};
    m_claimed[offset - m_taken] = std::move(rows);
    while (m_ready < m_claimed.size() && m_claimed[m_ready]) {
        ++m_ready;
    }
    if (m_ready >= batch || m_taken + m_ready > lastOffset()) {
        m_rowsMade.notify_one();
    }
}

void forEachRow(const Project& project, const SweepOrder& order,
                const std::function<void(const SweepRow&)>& visit)
{
    SweepRunner runner{project, order, SweepRunner::usualJobs()};
    while (!runner.finished()) {
        for (const SweepRow& row : runner.take(std::chrono::seconds{1})) {
            visit(row);
        }
    }
}

} // namespace mattock
