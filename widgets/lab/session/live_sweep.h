#pragma once

#include "generators/lab/heat_maps.h"
#include "generators/lab/summary.h"
#include "generators/lab/sweep_runner.h"
#include "widgets/common/document/snapshot.h"

namespace mattock {

class PieceHeats;

/// A sweep that keeps its rows, for a window that comes for them now and then.
class LiveSweep {
public:
    /// The rows of more levels would take too much memory.
    static constexpr std::uint64_t mostLevels = 500'000;

    /// Throws a `Failure` if the order cannot be swept at all.
    LiveSweep(std::shared_ptr<const Snapshot> snapshot, SweepOrder order);
    LiveSweep(const LiveSweep&) = delete;
    LiveSweep& operator=(const LiveSweep&) = delete;
    ~LiveSweep() { hold(false); }

    const std::shared_ptr<const Snapshot>& snapshot() const { return m_snapshot; }
    const Project& project() const { return m_snapshot->project(); }
    const SweepOrder& order() const { return m_order; }
    /// By seed, and then by depth.
    const std::deque<SweepRow>& rows() const { return m_rows; }
    const Summary& summary() const { return m_summary; }
    /// Of the floor and of these kinds.
    HeatMaps heatMaps(const std::vector<std::string>& kinds) const;
    /// Of the bot's runs.
    PieceHeats pieceHeats() const;

    /// The row of the same seed and depth; null until it has arrived.
    const SweepRow* rowLike(const SweepRow& other) const;
    /// What makes the level of that seed and depth, if the sweep has one.
    std::optional<PlannedLevel> planLike(const SweepRow& row) const;

    std::size_t seedsReady() const { return m_runner->seedsReady(); }
    /// Takes in the rows of that many seeds.
    void collect(std::size_t seeds);
    bool finished() const { return m_runner->finished(); }
    /// From 0 to 1.
    double progress() const;
    /// Also those whose rows have not come yet.
    std::uint64_t levelsMade() const { return m_levelsMade; }
    /// It takes hold within a level, though a campaign's seed has many.
    void setPaused(bool paused);

private:
    void hold(bool held);
    /// On a worker, after each level. It waits while the sweep is held.
    void passLevel();

    std::shared_ptr<const Snapshot> m_snapshot;
    SweepOrder m_order;
    std::deque<SweepRow> m_rows;
    Summary m_summary;
    mutable std::mutex m_heatMutex;
    HeatMaps m_heat;
    std::shared_ptr<PieceHeats> m_pieceHeats;
    std::uint64_t m_levelsInSeed = 1;
    std::atomic<std::uint64_t> m_levelsMade = 0;
    std::mutex m_holdMutex;
    std::condition_variable m_released;
    bool m_held = false;
    /// Last, so that its jobs end before what they write to.
    std::unique_ptr<SweepRunner> m_runner;
};

} // namespace mattock
