#include "model/game/journey/heat.h"

#include "model/problems/problem.h"

namespace mattock {

Heat& Heat::operator+=(const Heat& other)
{
    std::ranges::transform(amounts, other.amounts, amounts.begin(), std::plus{});
    return *this;
}

HeatTally& HeatTally::operator+=(const HeatTally& other)
{
    for (const auto& [cell, heat] : other.cells) {
        cells[cell] += heat;
    }
    visits += other.visits;
    return *this;
}

std::int64_t HeatTally::at(Point cell, HeatMeasure measure) const
{
    const auto found = cells.find(cell);
    return found != cells.end() ? found->second[measure] : 0;
}

std::int64_t HeatTally::total(HeatMeasure measure) const
{
    std::int64_t sum = 0;
    for (const auto& [cell, heat] : cells) {
        sum += heat[measure];
    }
    return sum;
}

std::optional<Point> HeatTally::hottest(HeatMeasure measure) const
{
    const auto most =
        std::ranges::max_element(cells, {}, [measure](const auto& entry) { return entry.second[measure]; });
    return most != cells.end() && most->second[measure] > 0 ? std::optional{most->first} : std::nullopt;
}

void RunTracer::see(const Run& run)
{
    std::vector<Point>& route = m_trace.route;
    const Point cell = run.dungeon().player().at;
    // Fleeing ends some way from the fight, whose parting blows are still its own.
    Heat& here = m_trace.heat.cells[m_wasFighting ? route.back() : cell];
    const auto count = [&](HeatMeasure measure, std::int64_t soFar) {
        here[measure] += soFar - std::exchange(m_counted[measure], soFar);
    };
    count(HeatMeasure::Damage, run.damageTaken);
    count(HeatMeasure::Deaths, run.ending == Ending::Death ? 1 : 0);
    count(HeatMeasure::Time, run.turn);
    if (route.empty() || route.back() != cell) {
        route.push_back(cell);
        ++m_trace.heat.cells[cell][HeatMeasure::Routes];
    }
    m_trace.heat.visits = 1;
    m_wasFighting = run.arena.has_value();
}

RunTrace traceOf(const Replay& replay, const std::function<bool()>& cancelled)
{
    RunTracer tracer;
    try {
        for (Timeline timeline{replay};; timeline.forward()) {
            if (cancelled && cancelled()) {
                throw Cancelled{};
            }
            tracer.see(timeline.run());
            if (timeline.atEnd()) {
                return tracer.trace();
            }
        }
    } catch (const Failure&) {
        // Watching the replay says where it goes astray.
        RunTrace partial = tracer.trace();
        partial.isWhole = false;
        return partial;
    }
}

} // namespace mattock
