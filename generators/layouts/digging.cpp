#include "generators/layouts/digging.h"

#include "model/grid/flood.h"

namespace mattock {

namespace {

bool canDig(const Draft& draft, Point cell)
{
    return draft.bounds().grown(-1).contains(cell) && !draft.reserved[cell];
}

bool anyIn(const Mask& mask, Rect area)
{
    for (const Point cell : area) {
        if (mask[cell]) {
            return true;
        }
    }
    return false;
}

std::vector<Rect> tryScatter(const Draft& draft, const PlotRequest& request, Rng& rng)
{
    constexpr int patience = 400;
    const Rect inside = draft.bounds().grown(-1);
    Mask taken = draft.reserved;
    std::vector<Rect> plots;
    for (int failures = 0; countOf(plots) < request.wanted && failures < patience; ++failures) {
        const Size size{std::min(inside.width, rng.between(request.minSide, request.maxSide)),
                        std::min(inside.height, rng.between(request.minSide, request.maxSide))};
        const Rect plot = Rect::at(
            rng.cellIn({inside.x, inside.y, inside.width - size.width + 1, inside.height - size.height + 1}),
            size);
        // Crowd plots wall to wall only once there is no room to leave a passage between them.
        const Rect clearance = plot.grown(failures < patience / 4 ? 3 : 1).intersected(draft.bounds());
        if (!taken[plot.centre()] && !anyIn(taken, clearance)) {
            taken.fill(plot, true);
            plots.push_back(plot);
            failures = 0;
        }
    }
    return plots;
}

void orderByNearness(std::vector<Rect>& plots)
{
    Point last;
    for (auto next = plots.begin(); next != plots.end(); ++next) {
        std::iter_swap(next, std::ranges::min_element(next, plots.end(), {}, [last](Rect plot) {
                           return manhattanLength(plot.centre() - last);
                       }));
        last = next->centre();
    }
}

} // namespace

void dig(Draft& draft, Point cell)
{
    if (canDig(draft, cell) && draft.tile(cell) == TileId::Wall) {
        draft.tile(cell) = TileId::Floor;
    }
}

bool fitsInRock(const Draft& draft, Rect floor)
{
    const Rect walls = floor.grown(1);
    if (!draft.bounds().contains(walls)) {
        return false;
    }
    for (const Point cell : walls) {
        if (draft.level.map.tiles[cell] != TileId::Wall || draft.reserved[cell]) {
            return false;
        }
    }
    return true;
}

void digRoom(Draft& draft, Rect floor)
{
    draft.level.map.tiles.fill(floor, TileId::Floor);
    draft.addRoom({floor.grown(1)});
}

Rect digElbow(Draft& draft, Point from, Point to, Rng& rng)
{
    const Point bend = rng.percent(50) ? Point{to.x, from.y} : Point{from.x, to.y};
    for (const Rect leg : {Rect::spanning(from, bend), Rect::spanning(bend, to)}) {
        for (const Point cell : leg) {
            dig(draft, cell);
        }
    }
    return Rect::spanning(from, to);
}

void hangDoors(Draft& draft, int chance, Rng& rng)
{
    const auto isFloor = [&](Point cell) {
        return draft.level.map.tiles.valueOr(cell, TileId::Wall) == TileId::Floor;
    };
    const auto isDoorway = [&](Point cell, Point way) {
        return isFloor(cell + way) && isFloor(cell - way) && !draft.isOpen(cell + turned(way))
               && !draft.isOpen(cell - turned(way));
    };
    for (const Room& room : draft.level.rooms) {
        for (const Point cell : room.piece.empty() ? room.bounds : Rect{}) {
            if (room.bounds.onEdge(cell) && isFloor(cell)
                && (isDoorway(cell, {1, 0}) || isDoorway(cell, {0, 1})) && rng.percent(chance)) {
                draft.tile(cell) = TileId::Door;
            }
        }
    }
    draft.step(draft.bounds(), "Hang doors");
}

void joinRegions(Draft& draft)
{
    Regions regions = findRegions(draft.level.walkable());
    Connections joined{countOf(regions.sizes)};
    // All regions spread through the rock at once; where two that are still apart meet lies a shortest
    // tunnel.
    Grid<int>& nearest = regions.label;
    Grid<Side> cameBy{nearest.size()};
    std::vector<Point> queue;
    for (const Point cell : joined.groups() > 1 ? draft.bounds().grown(-1) : Rect{}) {
        if (nearest[cell] != Regions::none && !draft.reserved[cell]
            && std::ranges::any_of(fourSteps,
                                   [&](Point step) { return nearest[cell + step] == Regions::none; })) {
            queue.push_back(cell);
        }
    }
    const auto digBack = [&](Point cell) {
        Rect dug = Rect::at(cell);
        for (; !draft.isOpen(cell); cell = cell - stepTo(cameBy[cell])) {
            dig(draft, cell);
            dug = dug.united(Rect::at(cell));
        }
        return dug;
    };
    for (std::size_t next = 0; next < queue.size() && joined.groups() > 1; ++next) {
        const Point cell = queue[next];
        for (const Side side : allSides) {
            const Point beside = cell + stepTo(side);
            if (nearest[beside] == nearest[cell] || !canDig(draft, beside)) {
                continue;
            }
            if (nearest[beside] == Regions::none) {
                nearest[beside] = nearest[cell];
                cameBy[beside] = side;
                queue.push_back(beside);
            } else if (joined.join(nearest[cell], nearest[beside])) {
                const Rect half = digBack(cell);
                draft.step(half.united(digBack(beside)), "Tunnel between two regions");
            }
        }
    }
}

std::vector<Rect> scatterPlots(const Draft& draft, PlotRequest request, std::string_view noun, Rng& rng)
{
    for (int triesAtSmallest = 0; triesAtSmallest < 3;) {
        draft.checkCancelled();
        if (std::vector<Rect> plots = tryScatter(draft, request, rng); countOf(plots) >= request.least) {
            orderByNearness(plots);
            return plots;
        }
        triesAtSmallest += request.maxSide == request.minSide ? 1 : 0;
        request.maxSide = (request.minSide + request.maxSide) / 2;
    }
    throw Failure{"no-space",
                  fmt::format("found no space for {} of side {} in {}×{} cells; enlarge the map, or ask "
                              "for fewer or smaller ones",
                              counted(request.least, noun), request.minSide, draft.bounds().width,
                              draft.bounds().height)};
}

} // namespace mattock
