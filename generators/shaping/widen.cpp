#include "generators/shaping/masonry.h"
#include "generators/shaping/shaping.h"
#include "model/grid/flood.h"

namespace mattock {

// Floor is wide enough where a square of the wanted side fits over it. Each other cell has such a square dug
// round it: the one that breaks into no other floor, if there is one, and takes the least rock. That is
// mostly the last square moved on by a cell, so straight passages stay straight. Two wide places may then
// still meet in a slanting gap between two corners of rock, and those corners are cut back.

namespace {

struct WidenSettings {
    int side = 3;
};

class Widening {
public:
    Widening(Draft& draft, int side)
        : m_draft{draft}, m_masonry{draft}, m_side{side}, m_wide{draft.bounds().size()}
    {
    }

    void run()
    {
        const Rect bounds = m_masonry.bounds();
        for (const Point corner : bounds.grown(m_side)) {
            m_wide.fill(isAllFloor(squareAt(corner)) ? squareAt(corner) : Rect{}, true);
        }
        for (const Point cell : narrowCells()) {
            if (!m_wide[cell]) {
                m_draft.checkCancelled();
                digSquare(bestSquareOver(cell));
            }
        }
        m_draft.step(bounds.grown(1), "Widen narrow passages");
        for (int round = 0; round < m_side && cutCorners(); ++round) {
            m_draft.step(bounds.grown(1), "Cut back corners");
        }
    }

private:
    Rect squareAt(Point corner) const { return Rect::at(corner, {m_side, m_side}); }

    bool isAllFloor(Rect cells) const
    {
        return std::ranges::all_of(cells, [this](Point cell) { return m_masonry.isFloor(cell); });
    }

    /// A dent in the wall of a wide place is no passage.
    std::vector<Point> narrowCells() const
    {
        Mask floor = m_masonry.floor();
        std::vector<Point> cells;
        for (const Point cell : m_masonry.bounds()) {
            if (!floor[cell] || m_wide[cell] || !m_draft.isInScope(cell)) {
                continue;
            }
            const auto isWide = [&](Point step) -> bool { return m_wide.valueOr(cell + step, false); };
            if (std::ranges::any_of(eightSteps, isWide) && hasWayRound(floor, cell)) {
                floor[cell] = false;
            } else {
                cells.push_back(cell);
            }
        }
        return cells;
    }

    /// The floor in `window` that cannot be reached from its middle without leaving it.
    Mask otherFloorIn(Rect window) const
    {
        Mask other = m_masonry.floor().cropped(window);
        flood(other.bounds(), other.bounds().centre(),
              [&other](Point cell) -> bool { return std::exchange(other[cell], false); });
        return other;
    }

    /// Empty if none can be dug.
    Rect bestSquareOver(Point cell) const
    {
        const Rect window = Rect::at(cell).grown(m_side);
        const Mask other = otherFloorIn(window);
        const auto isOther = [&](Point near) -> bool { return other[near - window.corner()]; };
        const auto isClearable = [this](Point each) {
            return m_masonry.isFloor(each) || m_masonry.canDig(each);
        };
        Rect best;
        int least = 0;
        for (const Point back : squareAt({})) {
            const Rect square = squareAt(cell - back);
            if (!std::ranges::all_of(square, isClearable)) {
                continue;
            }
            const auto rock =
                std::ranges::count_if(square, [this](Point each) { return !m_masonry.isFloor(each); });
            const int offCentre = manhattanLength((back * 2) - Point{m_side - 1, m_side - 1});
            const int cost = (std::ranges::any_of(square.grown(1), isOther) ? 10'000 : 0)
                             + (static_cast<int>(rock) * 100) + offCentre;
            if (best.empty() || cost < least) {
                best = square;
                least = cost;
            }
        }
        return best;
    }

    void digSquare(Rect square)
    {
        for (const Point cell : square) {
            if (!m_masonry.isFloor(cell)) {
                m_masonry.dig(cell);
            }
        }
        m_wide.fill(square, true);
    }

    /// Whether rock faces `corner` across too narrow a gap, in the quarter between `step` and the next side.
    bool isPinched(Point corner, Point step) const
    {
        for (const Point gap : Rect{1, 1, m_side, m_side}) {
            const Point facing = corner + (step * gap.x) + (turned(step) * gap.y);
            const auto isClear = [&](Point cell) {
                return cell == corner || cell == facing || m_masonry.isFloor(cell);
            };
            if (isRockAt(m_draft, facing) && std::ranges::all_of(Rect::spanning(corner, facing), isClear)) {
                return true;
            }
        }
        return false;
    }

    /// Returns whether there were any to cut.
    bool cutCorners()
    {
        bool hasCut = false;
        for (const Point cell : m_masonry.bounds()) {
            const auto pinches = [&](Point step) {
                return m_masonry.isFloor(cell + step) && m_masonry.isFloor(cell + turned(step))
                       && isPinched(cell, step);
            };
            if (!m_masonry.isFloor(cell) && std::ranges::any_of(fourSteps, pinches)
                && m_masonry.canDig(cell)) {
                m_masonry.dig(cell);
                hasCut = true;
            }
        }
        return hasCut;
    }

    Draft& m_draft;
    Masonry m_masonry;
    int m_side;
    Mask m_wide;
};

void widenPassages(Draft& draft, const WidenSettings& settings)
{
    Widening{draft, settings.side}.run();
}

} // namespace

Pass widenPass()
{
    return makePass({.id = "widen", .summary = "Digs narrow passages wider", .role = PassRole::Shape},
                    ParameterTable<WidenSettings>{}.number("least_width", &WidenSettings::side, 2, 6,
                                                           "The fewest cells across a passage"),
                    widenPassages);
}

} // namespace mattock
