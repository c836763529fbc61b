#include "generators/layouts/dug/nearness.h"

#include "model/collections.h"
#include "model/grid/grid.h"

#include <limits>

namespace mattock {

namespace {

constexpr int districtSide = 32;

/// The places in the list of the plots that have yet to be ordered, by the district of their centres.
using Districts = Grid<std::vector<int>>;

Point districtOf(Point cell)
{
    return {cell.x / districtSide, cell.y / districtSide};
}

/// Of those equally near, the first. It looks at one ring of districts after another.
int nearestPlot(const std::vector<Rect>& plots, const Districts& districts, Point to)
{
    std::pair best{std::numeric_limits<int>::max(), 0};
    for (int ring = 0; (ring - 1) * districtSide < best.first; ++ring) {
        const Rect block = Rect::at(districtOf(to)).grown(ring);
        for (const Rect side :
             {Rect{block.x, block.y, block.width, 1}, Rect{block.x, block.bottom() - 1, block.width, 1},
              Rect{block.x, block.y, 1, block.height}, Rect{block.right() - 1, block.y, 1, block.height}}) {
            for (const Point district : side.intersected(districts.bounds())) {
                for (const int place : districts[district]) {
                    best = std::min(best, {manhattanLength(plots[place].centre() - to), place});
                }
            }
        }
    }
    return best.second;
}

} // namespace

void orderByNearness(std::vector<Rect>& plots, Rect map)
{
    Districts districts{map.inBlocksOf(districtSide).size()};
    const auto listOf = [&](int place) -> std::vector<int>& {
        return districts[districtOf(plots[place].centre())];
    };
    for (int place = 0; place < countOf(plots); ++place) {
        listOf(place).push_back(place);
    }
    for (int next = 0; next < countOf(plots); ++next) {
        const int nearest = nearestPlot(plots, districts, next == 0 ? Point{} : plots[next - 1].centre());
        std::erase(listOf(nearest), nearest);
        std::ranges::replace(listOf(next), next, nearest);
        std::swap(plots[next], plots[nearest]);
    }
}

} // namespace mattock
