#pragma once

#include "generators/sweep/examine.h"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <thread>

namespace mattock {

/// Examines a sweep's seeds on threads of its own, and hands the rows over in seed order. The threads wait
/// when they are far ahead of the reader, so memory stays flat. Destroying it cancels the rest.
class SweepRunner {
public:
    /// One thread for each core.
    static int usualJobs();

    SweepRunner(Project project, SweepOrder order, int jobs, LevelObserver observe = {});
    SweepRunner(const SweepRunner&) = delete;
    SweepRunner& operator=(const SweepRunner&) = delete;
    ~SweepRunner();

    /// The rows that are next in order, after waiting at most `patience` for a good many; perhaps none.
    /// Throws what a thread could not deal with, such as a lack of memory.
    std::vector<SweepRow> take(std::chrono::milliseconds patience = {}, std::size_t mostSeeds = SIZE_MAX);
    /// How many seeds' rows could be taken at once.
    std::size_t seedsReady();
    std::uint64_t seedsTaken() const { return m_taken; }
    bool finished() const { return m_taken > lastOffset(); }
    /// Seeds that are under way are still finished.
    void setPaused(bool paused);

private:
    std::uint64_t lastOffset() const { return m_order.seeds.last - m_order.seeds.first; }
    void work();
    /// The offset of the next seed to examine, once there is room for it; nothing at the end.
    std::optional<std::uint64_t> claim();
    void deliver(std::uint64_t offset, std::vector<SweepRow> rows);
    void stop();

    Project m_project;
    SweepOrder m_order;
    LevelObserver m_observe;
    std::once_flag m_stocked;
    std::unique_ptr<Stock> m_stock;
    std::atomic<bool> m_cancelled = false;

    std::mutex m_mutex;
    std::condition_variable m_roomMade;
    std::condition_variable m_rowsMade;
    /// A place for each seed that has been claimed but not taken, and how many at its front are filled.
    std::deque<std::optional<std::vector<SweepRow>>> m_claimed;
    std::size_t m_ready = 0;
    std::uint64_t m_taken = 0;
    bool m_paused = false;
    std::exception_ptr m_error;
    std::vector<std::thread> m_threads;
};

/// Runs a whole sweep on all cores.
void forEachRow(const Project& project, const SweepOrder& order,
                const std::function<void(const SweepRow&)>& visit);

} // namespace mattock
