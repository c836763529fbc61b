#pragma once

#include "generators/lab/examine.h"
#include "model/in_order.h"

namespace mattock {

/// Has workers examine a sweep's seeds, and hands the rows over in seed order. Destroying it cancels the
/// rest.
class SweepRunner {
public:
    SweepRunner(Project project, SweepOrder order, const Workers& workers = {}, LevelObserver observe = {},
                HeatObserver observeHeat = {});

    /// The rows that are next in order, after waiting at most `patience` for a good many; perhaps none.
    /// Throws what a worker could not deal with, such as a lack of memory.
    std::vector<SweepRow> take(std::chrono::milliseconds patience = {}, std::size_t mostSeeds = SIZE_MAX);
    /// How many seeds' rows could be taken at once.
    std::size_t seedsReady() { return m_rows.ready(); }
    std::uint64_t seedsTaken() const { return m_rows.taken(); }
    bool finished() const { return m_rows.finished(); }
    void setPaused(bool paused) { m_rows.setPaused(paused); }

private:
    std::vector<SweepRow> rowsAt(std::uint64_t offset);

    Project m_project;
    SweepOrder m_order;
    LevelObserver m_observe;
    HeatObserver m_observeHeat;
    std::once_flag m_preparing;
    std::unique_ptr<PreparedProject> m_prepared;
    /// Last, so that its jobs end before what they read.
    InOrder<std::vector<SweepRow>> m_rows;
};

} // namespace mattock
