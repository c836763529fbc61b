#pragma once

#include "generators/learn/wave/patterns.h"

namespace mattock {

/// The grid on which an example such as a maze is drawn, laid over a map.
///
/// A straight passage looks the same at every step, so 3×3 windows let a maze slip out of step anywhere, and
/// wherever a slip across meets a slip down, no pattern fits. The lattice keeps each pattern to the steps at
/// which the example has it, and slips only as often as the map's size needs, so that both far edges fit.
class Lattice {
public:
    /// Nothing unless the example has a post and a floor in every block of 2×2, 3×3 or 4×4 cells.
    static std::optional<Lattice> of(const Example& example, const Patterns& patterns, Size map);

    /// The patterns for each step.
    const Grid<std::vector<int>>& patterns() const { return m_patterns; }
    Point stepAt(Point middle) const
    {
        return {stepOf(middle.x, m_map.width, m_slip.x), stepOf(middle.y, m_map.height, m_slip.y)};
    }

private:
    Lattice(const Example& example, const Patterns& patterns, Size map, int period);

    /// The map marks time for `slip` cells in its middle.
    int stepOf(int place, int length, int slip) const
    {
        return (place - std::clamp(place - (length / 2), 0, slip)) % m_patterns.width();
    }

    Grid<std::vector<int>> m_patterns;
    Size m_map;
    Point m_slip;
};

} // namespace mattock
