#include "generators/layouts/dug/plots.h"

#include "generators/layouts/dug/digging.h"
#include "generators/layouts/dug/nearness.h"
#include "generators/layouts/dug/occupancy.h"

namespace mattock {

namespace {

std::vector<Rect> tryScatter(const Draft& draft, const PlotRequest& request, Rng& rng)
{
    constexpr int patience = 400;
    const Rect inside = draft.bounds().grown(-1);
    Occupancy taken{draft.reserved};
    std::vector<Rect> plots;
    for (int failures = 0; countOf(plots) < request.wanted && failures < patience; ++failures) {
        const Size size{std::min(inside.width, rng.between(request.minSide, request.maxSide)),
                        std::min(inside.height, rng.between(request.minSide, request.maxSide))};
        const Rect plot = Rect::at(rng.cellIn(cornersWithin(inside, size)), size);
        // Crowd plots wall to wall only once there is no room to leave a passage between them.
        const Rect clearance = plot.grown(failures < patience / 4 ? 3 : 1).intersected(draft.bounds());
        if (!taken.isTaken(plot.centre()) && taken.isFree(clearance)) {
            taken.take(plot);
            plots.push_back(plot);
            failures = 0;
        }
    }
    return plots;
}

/// The tightest packing of the smallest plots.
std::vector<Rect> lattice(const Draft& draft, int side)
{
    const Rect inside = draft.bounds().grown(-1);
    const Size size{std::min(side, inside.width), std::min(side, inside.height)};
    const Occupancy taken{draft.reserved};
    std::vector<Rect> plots;
    for (int y = inside.y; y + size.height <= inside.bottom(); y += size.height + 1) {
        for (int x = inside.x; x + size.width <= inside.right(); x += size.width + 1) {
            if (const Rect plot = Rect::at({x, y}, size); taken.isFree(plot.grown(1))) {
                plots.push_back(plot);
            }
        }
    }
    return plots;
}

} // namespace

std::vector<Rect> scatterPlots(const Draft& draft, PlotRequest request, std::string_view noun, Rng& rng)
{
    std::vector<Rect> plots = tryScatter(draft, request, rng);
    while (countOf(plots) < request.least && request.maxSide > request.minSide) {
        draft.checkCancelled();
        request.maxSide = (request.minSide + request.maxSide) / 2;
        plots = tryScatter(draft, request, rng);
    }
    if (countOf(plots) < request.least) {
        plots = lattice(draft, request.minSide);
        rng.shuffle(plots);
        plots.resize(std::min(countOf(plots), request.least));
    }
    if (countOf(plots) < request.least) {
        throw Failure{"no-space",
                      fmt::format("found no space for {} of side {} in {}×{} cells; enlarge the map, or ask "
                                  "for fewer or smaller ones",
                                  counted(request.least, noun), request.minSide, draft.bounds().width,
                                  draft.bounds().height)};
    }
    orderByNearness(plots, draft.bounds());
    return plots;
}

} // namespace mattock
