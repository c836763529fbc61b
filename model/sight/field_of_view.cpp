#include "model/sight/field_of_view.h"

#include "model/limits.h"

namespace mattock {

namespace {

/// Columns across for each row ahead, as an exact fraction with a positive `run`.
struct Slope {
    int rise;
    int run;
};

/// The part of one row of a quarter that lies between two slopes.
struct Sector {
    int row;
    Slope from;
    Slope to;

    // The columns whose diamonds reach into the sector. Adding `row` keeps the dividend positive.
    int firstColumn() const
    {
        return (((2 * row * (from.rise + from.run)) + from.run) / (2 * from.run)) - row;
    }
    int lastColumn() const { return (((2 * row * (to.rise + to.run)) + to.run - 1) / (2 * to.run)) - row; }
    bool holdsCentreOf(int column) const
    {
        return column * from.run >= row * from.rise && column * to.run <= row * to.rise;
    }
    /// The slope that grazes the near tip of a column's diamond.
    Slope edgeBefore(int column) const { return {(2 * column) - 1, 2 * row}; }
};

class Shadowcaster {
public:
    Shadowcaster(const Mask& opaque, Point origin, int radius)
        : m_opaque{opaque}, m_origin{origin}, m_radius{radius}, m_seen{origin}
    {
    }

    void scanQuarter(Point ahead)
    {
        m_waiting.push_back({1, {-1, 1}, {1, 1}});
        while (!m_waiting.empty()) {
            const Sector sector = m_waiting.back();
            m_waiting.pop_back();
            if (sector.row <= m_radius) {
                scanRow(sector, ahead);
            }
        }
    }

    std::vector<Point> finish() &&
    {
        std::ranges::sort(m_diagonals);
        std::ranges::unique_copy(m_diagonals, std::back_inserter(m_seen));
        return std::move(m_seen);
    }

private:
    void scanRow(const Sector& sector, Point ahead)
    {
        const int first = sector.firstColumn();
        const int last = sector.lastColumn();
        Slope gapFrom = sector.from;
        bool inGap = false;
        for (int column = first; column <= last; ++column) {
            const Point offset = ahead * sector.row + turned(ahead) * column;
            const bool blocks = m_opaque.valueOr(m_origin + offset, true);
            if (blocks || sector.holdsCentreOf(column)) {
                reveal(offset);
            }
            if (blocks && inGap) {
                m_waiting.push_back({sector.row + 1, gapFrom, sector.edgeBefore(column)});
            } else if (!blocks && !inGap && column > first) {
                gapFrom = sector.edgeBefore(column);
            }
            inGap = !blocks;
        }
        if (inGap) {
            m_waiting.push_back({sector.row + 1, gapFrom, sector.to});
        }
    }

    void reveal(Point offset)
    {
        if (squaredLength(offset) <= m_radius * m_radius && m_opaque.contains(m_origin + offset)) {
            // Only the diagonals belong to two quarters, so only they can repeat.
            (std::abs(offset.x) == std::abs(offset.y) ? m_diagonals : m_seen).push_back(m_origin + offset);
        }
    }

    const Mask& m_opaque;
    Point m_origin;
    int m_radius;
    std::vector<Point> m_seen;
    std::vector<Point> m_diagonals;
    std::vector<Sector> m_waiting;
};

} // namespace

std::vector<Point> fieldOfView(const Mask& opaque, Point origin, int radius)
{
    if (!opaque.contains(origin)) {
        return {};
    }
    constexpr int acrossAnyMap = 2 * limits::mapSide;
    Shadowcaster caster{opaque, origin,
                        radius == unlimitedRadius ? acrossAnyMap : std::min(radius, acrossAnyMap)};
    for (const Point ahead : fourSteps) {
        caster.scanQuarter(ahead);
    }
    return std::move(caster).finish();
}

} // namespace mattock
