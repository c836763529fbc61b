#include "model/sight/field_of_view.h"

#include "model/limits.h"
#include "model/sight/near_sight.h"

#include <utility>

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
        : m_opaque{opaque}, m_origin{origin}, m_radius{radius}
    {
        const int rows = std::min(radius, usualRadius) + 1;
        m_seen.resize(static_cast<std::size_t>(4) * rows * rows);
        m_seen[m_count++] = origin;
        m_diagonalSeen.resize(static_cast<std::size_t>(4) * rows);
    }

    std::vector<Point> cast() &&
    {
        for (m_quarter = 0; m_quarter < 4; ++m_quarter) {
            scan({1, {-1, 1}, {1, 1}});
        }
        m_seen.resize(m_count);
        return std::move(m_seen);
    }

private:
    /// Room is made at the start for all that can be seen within this radius.
    static constexpr int usualRadius = 16;

    /// Follows a sector outward, row by row. Where it splits, each gap but the last is followed first.
    void scan(Sector sector)
    {
        while (sector.row <= m_radius && scanRow(sector)) {
            ++sector.row;
        }
    }

    /// Narrows the sector to its last gap; false if the row ends in rock.
    bool scanRow(Sector& sector)
    {
        const int first = sector.firstColumn();
        const int last = sector.lastColumn();
        const Point across = turned(fourSteps[m_quarter]);
        const Point middle = m_origin + fourSteps[m_quarter] * sector.row;
        reveal(sector, first, last, middle, across);
        bool inGap = false;
        for (int column = first; column <= last; ++column) {
            const bool blocks = m_opaque.valueOr(middle + across * column, true);
            if (blocks && inGap) {
                scan({sector.row + 1, sector.from, sector.edgeBefore(column)});
            } else if (!blocks && !inGap && column > first) {
                sector.from = sector.edgeBefore(column);
            }
            inGap = !blocks;
        }
        return inGap;
    }

    void reveal(const Sector& sector, int first, int last, Point middle, Point across)
    {
        // Only a cell at either end can lie partly outside the sector, or on a diagonal.
        const auto shows = [&](int column) {
            return (sector.holdsCentreOf(column) || m_opaque.valueOr(middle + across * column, true))
                   && (std::abs(column) != sector.row || isNewDiagonal(column));
        };
        const int from = shows(first) ? first : first + 1;
        const int to = last == first || shows(last) ? last : last - 1;
        if (const std::size_t most = m_count + last - first + 1; most > m_seen.size()) {
            m_seen.resize(2 * most);
        }
        const int reach = (m_radius * m_radius) - (sector.row * sector.row);
        for (int column = from; column <= to; ++column) {
            // Writing every cell and keeping only some is faster than a branch that cannot be predicted.
            const Point cell = middle + across * column;
            m_seen[m_count] = cell;
            m_count += static_cast<std::size_t>(column * column <= reach)
                       * static_cast<std::size_t>(m_opaque.contains(cell));
        }
    }

    /// Each diagonal belongs to two quarters.
    bool isNewDiagonal(int column)
    {
        const std::size_t index =
            (static_cast<std::size_t>(std::abs(column)) * 4) + ((m_quarter + (column > 0 ? 1 : 0)) % 4);
        if (index >= m_diagonalSeen.size()) {
            m_diagonalSeen.resize(2 * index);
        }
        return !std::exchange(m_diagonalSeen[index], true);
    }

    const Mask& m_opaque;
    Point m_origin;
    int m_radius;
    std::size_t m_quarter = 0;
    std::vector<Point> m_seen;
    std::size_t m_count = 0;
    std::vector<Flag> m_diagonalSeen;
};

} // namespace

std::vector<Point> fieldOfView(const Mask& opaque, Point origin, int radius)
{
    if (!opaque.contains(origin)) {
        return {};
    }
    if (radius > 0 && radius <= nearSightRadius) {
        std::vector<Point> seen;
        seen.reserve(Rect::at(origin).grown(radius).size().area());
        NearView{opaque, origin, radius}.forEachOffset([&](Point offset) {
            if (opaque.contains(origin + offset)) {
                seen.push_back(origin + offset);
            }
        });
        return seen;
    }
    constexpr int acrossAnyMap = 2 * limits::mapSide;
    return Shadowcaster{opaque, origin,
                        radius == unlimitedRadius ? acrossAnyMap : std::min(radius, acrossAnyMap)}
        .cast();
}

} // namespace mattock
