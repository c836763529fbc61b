#include "model/sight/near_sight.h"

#include "model/grid/orientation.h"

#include <algorithm>
#include <map>

namespace mattock {

namespace {

/// Some of the wedges of one eighth of the view. Bit 0 lies along the axis.
using Wedges = std::uint64_t;

/// A cell near the origin, and where it lies in the view.
struct Sighting {
    Point offset;
    /// The wedges that it is seen through if it is clear: those at its centre.
    Wedges centre = 0;
    /// Those that it is seen through, and blocks, if it is opaque.
    Wedges diamond = 0;
    /// They differ only on an axis or a diagonal.
    std::array<std::uint8_t, 2> eighths{};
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
    Sighting sighting;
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

/// Nearest first. Only a nearer cell can hide another, so each comes after all that could.
std::vector<Sighting> allSightings()
{
    const std::vector<int> edges = wedgeEdges();
    std::map<std::pair<int, Point>, Sighting> byDistance;
    for (int row = 1; row <= nearSightRadius; ++row) {
        for (int column = 0; column <= row; ++column) {
            Sighting sighting = sightingAt(row, column, edges);
            for (const Orientation eighth : allOrientations) {
                sighting.offset = eighth.apply({column, row}, {1, 1});
                sighting.eighths.fill(eighth.code);
                const std::pair place{squaredLength(sighting.offset), sighting.offset};
                byDistance.try_emplace(place, sighting).first->second.eighths.back() = eighth.code;
            }
        }
    }
    std::vector<Sighting> sightings;
    sightings.reserve(byDistance.size());
    for (const auto& [place, sighting] : byDistance) {
        sightings.push_back(sighting);
    }
    return sightings;
}

std::span<const Sighting> sightingsWithin(int radius)
{
    static const std::vector<Sighting> all = allSightings();
    static const auto counts = [] {
        std::array<std::size_t, nearSightRadius + 1> within{};
        for (int each = 0; each <= nearSightRadius; ++each) {
            within.at(each) = std::ranges::count_if(
                all, [each](const Sighting& cell) { return squaredLength(cell.offset) <= each * each; });
        }
        return within;
    }();
    return std::span{all}.first(counts.at(radius));
}

/// All that lies within the radius must lie on the map.
std::vector<Point> lookRound(const Mask& opaque, Point origin, int radius)
{
    const std::span sightings = sightingsWithin(radius);
    const std::span cells = opaque.cells();
    const int width = opaque.width();
    std::array<Wedges, Orientation::count> open{};
    open.fill(~Wedges{0});
    std::vector<Point> seen(sightings.size() + 1, origin);
    std::size_t count = 1;
    for (const Sighting& sighting : sightings) {
        const Point cell = origin + sighting.offset;
        const Wedges blocked = sighting.diamond * cells[(cell.y * width) + cell.x].value;
        const Wedges one = open[sighting.eighths.front()];
        const Wedges other = open[sighting.eighths.back()];
        seen[count] = cell;
        count += static_cast<std::size_t>(((one | other) & (sighting.centre | blocked)) != 0);
        open[sighting.eighths.front()] = one & ~blocked;
        open[sighting.eighths.back()] = other & ~blocked;
    }
    seen.resize(count);
    return seen;
}

} // namespace

std::vector<Point> nearFieldOfView(const Mask& opaque, Point origin, int radius)
{
    const Rect reach = Rect::at(origin).grown(radius);
    if (opaque.bounds().contains(reach)) {
        return lookRound(opaque, origin, radius);
    }
    std::vector<Point> seen = lookRound(opaque.cropped(reach, true), {radius, radius}, radius);
    for (Point& cell : seen) {
        cell = cell + reach.corner();
    }
    std::erase_if(seen, [&opaque](Point cell) { return !opaque.contains(cell); });
    return seen;
}

} // namespace mattock
