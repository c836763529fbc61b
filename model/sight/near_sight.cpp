#include "model/sight/near_sight.h"

#include <algorithm>

namespace mattock {

namespace {

/// Some of the wedges of one eighth of the view. Bit 0 lies along the axis.
using Wedges = std::uint64_t;

/// Some of the cells of one eighth. Bit N is the Nth nearest.
using Cells = std::uint64_t;

/// A cell of one eighth, and where it lies in the view.
struct Sighting {
    /// Its column, which is at most its row, and its row.
    Point offset;
    /// The wedges that it is seen through if it is clear: those at its centre.
    Wedges centre = 0;
    /// Those that it is seen through, and blocks, if it is opaque.
    Wedges diamond = 0;
};

/// Slopes are whole numbers of this part of 1, since twice each row divides it.
constexpr int slopeParts = 55'440;

int slopeOf(int halfColumns, int row)
{
    return std::clamp(halfColumns * (slopeParts / (2 * row)), 0, slopeParts);
}

/// Where each wedge starts, and where the last one ends.
std::vector<int> wedgeEdges()
{
    std::vector<int> edges{0};
    for (int row = 1; row <= nearSightRadius; ++row) {
        for (int column = 0; column <= row; ++column) {
            edges.push_back(slopeOf((2 * column) + 1, row));
        }
    }
    std::ranges::sort(edges);
    edges.erase(std::ranges::unique(edges).begin(), edges.end());
    return edges;
}

Sighting sightingAt(int row, int column, const std::vector<int>& edges)
{
    Sighting sighting{{column, row}};
    const int centre = slopeOf(2 * column, row);
    for (std::size_t wedge = 0; wedge + 1 < edges.size(); ++wedge) {
        if (edges[wedge] <= centre && centre <= edges[wedge + 1]) {
            sighting.centre |= Wedges{1} << wedge;
        }
        if (slopeOf((2 * column) - 1, row) <= edges[wedge] && edges[wedge] < slopeOf((2 * column) + 1, row)) {
            sighting.diamond |= Wedges{1} << wedge;
        }
    }
    return sighting;
}

/// What is the same for every view.
struct Eighths {
    /// Nearest first. Only a nearer cell can hide another, so each comes after all that could.
    std::vector<Sighting> sightings;
    /// How many of those lie within each radius.
    std::array<std::size_t, nearSightRadius + 1> within{};
    std::array<std::vector<Point>, Orientation::count> offsets;
    /// The cells that an eighth shares with the one on each side of it.
    Cells onAxis = 0;
    Cells onDiagonal = 0;
    Wedges allWedges = 0;

    Eighths()
    {
        const std::vector<int> edges = wedgeEdges();
        for (int row = 1; row <= nearSightRadius; ++row) {
            for (int column = 0; column <= row; ++column) {
                sightings.push_back(sightingAt(row, column, edges));
            }
        }
        const auto distance = [](const Sighting& cell) { return squaredLength(cell.offset); };
        std::ranges::sort(sightings, {}, distance);
        for (int radius = 0; radius <= nearSightRadius; ++radius) {
            within.at(radius) =
                std::ranges::upper_bound(sightings, radius * radius, {}, distance) - sightings.begin();
        }
        sightings.resize(within.back());
        for (Cells bit = 1; const Sighting& cell : sightings) {
            onAxis |= cell.offset.x == 0 ? bit : 0;
            onDiagonal |= cell.offset.x == cell.offset.y ? bit : 0;
            bit <<= 1U;
            allWedges |= cell.diamond;
            for (const Orientation eighth : allOrientations) {
                offsets.at(eighth.code).push_back(eighth.apply(cell.offset, {1, 1}));
            }
        }
    }
};

const Eighths& eighths()
{
    static const Eighths table;
    return table;
}

} // namespace

NearView::NearView(const Mask& opaque, Point origin, int radius)
{
    if (const Rect reach = Rect::at(origin).grown(radius); opaque.bounds().contains(reach)) {
        lookRound(opaque, origin, radius);
    } else {
        lookRound(opaque.cropped(reach, true), {radius, radius}, radius);
    }
}

std::span<const Point> NearView::offsetsIn(Orientation eighth)
{
    return eighths().offsets[eighth.code];
}

void NearView::lookRound(const Mask& opaque, Point origin, int radius)
{
    const Eighths& table = eighths();
    const std::span sightings = std::span{table.sightings}.first(table.within.at(radius));
    const std::span cells = opaque.cells();
    const auto indexOf = [width = opaque.width()](Point cell) { return (cell.y * width) + cell.x; };
    for (const Orientation eighth : allOrientations) {
        const int across = indexOf(eighth.apply({1, 0}, {1, 1}));
        const int ahead = indexOf(eighth.apply({0, 1}, {1, 1}));
        Wedges open = table.allWedges;
        Cells seen = 0;
        for (Cells cell = 1; const Sighting& sighting : sightings) {
            const Flag isOpaque =
                cells[indexOf(origin) + (sighting.offset.x * across) + (sighting.offset.y * ahead)];
            const Wedges blocked = sighting.diamond & -Wedges{isOpaque.value};
            seen |= cell & -static_cast<Cells>((open & (sighting.centre | blocked)) != 0);
            cell <<= 1U;
            open &= ~blocked;
            if (open == 0) {
                break;
            }
        }
        m_seen[eighth.code] = seen;
    }
    // A shared cell is seen if either eighth sees it, and only one of them lists it.
    const auto share = [this](int keeper, int other, Cells shared) {
        m_seen[keeper] |= m_seen[other] & shared;
        m_seen[other] &= ~shared;
    };
    for (const auto& [keeper, other] : {std::pair{0, 1}, {2, 3}, {4, 6}, {5, 7}}) {
        share(keeper, other, table.onAxis);
    }
    for (const int keeper : {0, 1, 2, 3}) {
        share(keeper, keeper + 4, table.onDiagonal);
    }
}

} // namespace mattock
