#pragma once

#include "model/game/run/run.h"

#include <limits>

namespace mattock {

/// The cost of getting to one cell from those round it, in straight steps. None goes beyond the rules' active
/// range.
class Spread {
public:
    static constexpr int beyond = std::numeric_limits<int>::max();

    /// Over the cells that can be walked on.
    static Spread walking(const Run& run, Point origin);
    /// The same, where slow ground costs its turns, and ground that hurts costs more than any way round.
    static Spread wary(const Run& run, Point origin);
    /// Over all but walls, as far as `limit`. A closed door costs more.
    static Spread sound(const Run& run, Point origin, int limit);

    Rect area() const { return m_area; }
    int costAt(Point cell) const { return m_costs.valueOr(cell - m_area.corner(), beyond); }
    /// Of the nearest cell. Lower is nearer: by the cost first, then as the crow flies.
    std::pair<int, int> distanceOf(Rect footprint) const;

private:
    Spread(const Run& run, Point origin, int range);
    template <class StepCost>
    void fill(int limit, StepCost costOf);

    Point m_origin;
    Rect m_area;
    Grid<int> m_costs;
};

/// The ways to the places that creatures head for in one turn, each worked out once.
class Ways {
public:
    explicit Ways(const Run& run) : m_run{&run} {}

    /// The step that brings `creature` nearest to `goal`; nothing if none that is free brings it nearer. It
    /// leads onto ground that hurts only if there is no other way.
    std::optional<Point> stepTowards(const Creature& creature, Point goal);
    std::optional<Point> stepAwayFrom(const Creature& creature, Point threat);
    const Spread& to(Point goal) { return spreadFrom(goal, true); }

private:
    const Spread& spreadFrom(Point origin, bool isWary);

    const Run* m_run;
    std::map<std::pair<Point, bool>, Spread> m_spreads;
};

} // namespace mattock
