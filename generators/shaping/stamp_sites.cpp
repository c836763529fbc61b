#include "generators/shaping/stamp_sites.h"

#include "generators/layouts/dug/digging.h"

namespace mattock {

namespace {

Grid<int> sumsOfFloor(const Mask& floor)
{
    Grid<int> sums{{floor.width() + 1, floor.height() + 1}};
    for (int y = 0; y < floor.height(); ++y) {
        int inRow = 0;
        for (int x = 0; x < floor.width(); ++x) {
            inRow += floor[{x, y}].value;
            sums[{x + 1, y + 1}] = sums[{x + 1, y}] + inRow;
        }
    }
    return sums;
}

} // namespace

StampSites::StampSites(const Draft& draft, const Ground& ground, StampPlace place)
    : m_draft{draft},
      m_place{place},
      m_bounds{ground.bounds().intersected(draft.bounds().grown(-1))},
      m_taken{maskWhere(ground.changeable(), std::logical_not{})},
      m_floorSums{sumsOfFloor(draft.level.walkable())}
{
}

// It looks ever further round one point, so that a large map costs no more than a small one until it is
// crowded.
std::optional<Point> StampSites::find(Size size, bool needsFloor, Rng rng)
{
    const Search wanted{size, needsFloor};
    const Rect corners = cornersWithin(m_bounds.grown(-1), size);
    if (corners.empty() || contains(m_inVain, wanted)) {
        return std::nullopt;
    }
    const Point aim = m_place == StampPlace::Middle ? corners.centre() : rng.cellIn(corners);
    Rect window;
    for (int reach = 24; window != corners; reach *= 2) {
        m_draft.checkCancelled();
        window = Rect::at(aim).grown(reach).intersected(corners);
        if (const std::optional<Point> corner = bestAmong(window, wanted, aim, rng)) {
            return corner;
        }
    }
    m_inVain.push_back(wanted);
    return std::nullopt;
}

std::optional<Point> StampSites::bestAmong(Rect corners, Search wanted, Point aim, const Rng& dice) const
{
    std::optional<Point> best;
    std::pair<int, std::uint64_t> bestRank;
    for (const Point corner : corners) {
        const Rect ringed = Rect::at(corner, wanted.size).grown(1);
        const std::optional<int> demerit =
            m_taken.isTaken(corner) ? std::nullopt : demeritOf(ringed, wanted.needsFloor);
        if (!demerit) {
            continue;
        }
        const std::pair rank{m_place == StampPlace::Middle ? squaredLength(corner - aim) : *demerit,
                             dice.forkAt(corner).state()};
        if ((!best || rank < bestRank) && m_taken.isFree(ringed)) {
            best = corner;
            bestRank = rank;
        }
    }
    return best;
}

/// Nothing if the ground is not of the sort that is asked for.
std::optional<int> StampSites::demeritOf(Rect ringed, bool needsFloor) const
{
    const int floor = m_floorSums[{ringed.right(), ringed.bottom()}] + m_floorSums[ringed.corner()]
                      - m_floorSums[{ringed.x, ringed.bottom()}] - m_floorSums[{ringed.right(), ringed.y}];
    if (m_place == StampPlace::Open) {
        const int tenthsOfRock = (ringed.size().area() - floor) * 10 / ringed.size().area();
        return tenthsOfRock < 5 ? std::optional{tenthsOfRock} : std::nullopt;
    }
    const bool suits = m_place == StampPlace::Rock ? floor == 0 : floor > 0 || !needsFloor;
    return suits ? std::optional{0} : std::nullopt;
}

} // namespace mattock
