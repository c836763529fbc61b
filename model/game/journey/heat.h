#pragma once

#include "model/game/replay/replay.h"

namespace mattock {

enum class HeatMeasure {
    /// Steps onto a cell. Starting on it is one.
    Routes,
    /// Health that the hero lost.
    Damage,
    Deaths,
    /// Turns.
    Time,
};
inline constexpr EnumNames<HeatMeasure, 4> heatMeasureNames{{"routes", "damage", "deaths", "time"}};

/// An amount of each measure.
struct Heat {
    std::array<std::int64_t, 4> amounts{};

    bool operator==(const Heat&) const = default;
    std::int64_t& operator[](HeatMeasure measure) { return amounts.at(static_cast<std::size_t>(measure)); }
    std::int64_t operator[](HeatMeasure measure) const
    {
        return amounts.at(static_cast<std::size_t>(measure));
    }
    Heat& operator+=(const Heat& other);
};

/// What happened on each cell of a map. It holds only sums, so the order in which runs are added is of no
/// account, and it never outgrows the map.
struct HeatTally {
    /// Only those on which the hero has stood.
    std::map<Point, Heat> cells;
    /// How many runs it sums; on a piece, how many times a run entered a placement of it.
    std::int64_t visits = 0;

    bool operator==(const HeatTally&) const = default;
    HeatTally& operator+=(const HeatTally& other);
    std::int64_t at(Point cell, HeatMeasure measure) const;
    std::int64_t total(HeatMeasure measure) const;
    /// The first cell that has the most; nothing if none has any.
    std::optional<Point> hottest(HeatMeasure measure) const;
    double perVisit(std::int64_t amount) const
    {
        return visits == 0 ? 0 : static_cast<double>(amount) / static_cast<double>(visits);
    }
};

/// Where one run went, and what happened there.
struct RunTrace {
    std::vector<Point> route;
    HeatTally heat;
    /// False for a replay that went astray, which counts only that far.
    bool isWhole = true;
};

/// Follows one run. What an action costs is counted on the cell where it leaves the hero, and all of a
/// planned fight on the dungeon's cell where that began.
class RunTracer {
public:
    /// At the run's start, and after each action.
    void see(const Run& run);
    const RunTrace& trace() const { return m_trace; }

private:
    RunTrace m_trace;
    /// As the run stood when it was last seen.
    Heat m_counted;
    bool m_wasFighting = false;
};

/// Throws `Cancelled` once `cancelled` is true.
RunTrace traceOf(const Replay& replay, const std::function<bool()>& cancelled = {});

} // namespace mattock
