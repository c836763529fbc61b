#include "generators/layouts/dug/tunnels.h"

#include "model/grid/side.h"

namespace mattock {

namespace {

/// The cells of floor that touch rock, in every region but one.
std::vector<Point> shoresOf(const Regions& regions, const Grid<int>& labels, const Mask& through, int except)
{
    std::vector<Point> shores;
    regions.forEachStrip([&](Strip strip, int region) {
        for (const Point cell : region != except ? strip.cells() : Rect{}) {
            const auto isRock = [&](Point step) {
                return labels.valueOr(cell + step, region) == Regions::none;
            };
            if (through[cell] && std::ranges::any_of(fourSteps, isRock)) {
                shores.push_back(cell);
            }
        }
    });
    return shores;
}

} // namespace

// Every region spreads through the rock until it is joined to the largest. Where two that are still apart
// meet lies a shortest tunnel, so no tunnel closes a loop.
void joinByTunnels(const Regions& regions, Connections& joined, const Mask& through,
                   const std::function<void(std::span<const Point>)>& dig)
{
    if (joined.groups() < 2) {
        return;
    }
    const int largest = static_cast<int>(std::ranges::max_element(regions.sizes()) - regions.sizes().begin());
    Grid<int> nearest = regions.labels();
    // 0 where there is floor, and else one more than the side by which the cell was reached.
    Grid<std::uint8_t> cameBy{nearest.size()};
    std::vector<Point> queue = shoresOf(regions, nearest, through, largest);
    std::vector<Point> tunnel;
    const auto traceBack = [&](Point cell) {
        while (const int side = std::exchange(cameBy[cell], 0)) {
            tunnel.push_back(cell);
            cell = cell - fourSteps.at(side - 1);
        }
    };
    for (std::size_t next = 0; next < queue.size() && joined.groups() > 1; ++next) {
        const Point cell = queue[next];
        if (joined.groupOf(nearest[cell]) == joined.groupOf(largest)) {
            continue;
        }
        for (const Side side : allSides) {
            const Point beside = cell + stepTo(side);
            if (!through.valueOr(beside, false) || nearest[beside] == nearest[cell]) {
                continue;
            }
            if (nearest[beside] == Regions::none) {
                nearest[beside] = nearest[cell];
                cameBy[beside] = static_cast<std::uint8_t>(indexOf(side) + 1);
                queue.push_back(beside);
            } else if (joined.join(nearest[cell], nearest[beside])) {
                tunnel.clear();
                traceBack(cell);
                traceBack(beside);
                dig(tunnel);
            }
        }
    }
}

} // namespace mattock
