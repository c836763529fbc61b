#include "generators/layouts/chunks/chunk_route.h"

#include "model/grid/grid.h"

namespace mattock {

namespace {

std::vector<Point> freeSteps(const Mask& used, Point from)
{
    std::vector<Point> steps;
    std::ranges::copy_if(fourSteps, std::back_inserter(steps),
                         [&](Point step) { return !used.valueOr(from + step, true); });
    return steps;
}

Point slotOnRim(Size grid, Rng& rng)
{
    const Point slot = rng.cellIn(Rect::at({}, grid));
    const bool farSide = rng.percent(50);
    return rng.percent(50) ? Point{farSide ? grid.width - 1 : 0, slot.y}
                           : Point{slot.x, farSide ? grid.height - 1 : 0};
}

/// Walks as a maze is carved, never entering a slot twice, so it ends quickly whatever `length` is asked for.
/// Returns the longest stretch that it reached.
std::vector<Point> wander(Size grid, int length, int winding, Rng& rng)
{
    Mask visited{grid};
    std::vector<Point> path{slotOnRim(grid, rng)};
    std::vector<Point> longest;
    while (!path.empty() && countOf(path) < length) {
        visited[path.back()] = true;
        std::vector<Point> steps = freeSteps(visited, path.back());
        if (steps.empty()) {
            longest = path.size() > longest.size() ? path : longest;
            path.pop_back();
            continue;
        }
        const Point ahead = path.size() > 1 ? path.back() - path[path.size() - 2] : Point{};
        if (steps.size() > 1 && std::erase(steps, ahead) > 0 && !rng.percent(winding)) {
            steps = {ahead};
        }
        path.push_back(path.back() + rng.pick(steps));
    }
    return path.empty() ? longest : path;
}

void addStop(Route& route, Point slot, std::optional<int> parent)
{
    route.stops.push_back({slot, parent});
    if (parent) {
        const Side back = route.sideToParent(countOf(route.stops) - 1);
        route.stops.back().sides.add(back);
        route.stops[*parent].sides.add(opposite(back));
    }
}

void addBranches(Route& route, Size grid, int wanted, Rng rng)
{
    constexpr int longestBranch = 3;
    Mask used{grid};
    std::vector<int> forks;
    for (int stop = 0; stop < route.pathLength; ++stop) {
        used[route.stops[stop].slot] = true;
        if (stop > 0 && stop < route.pathLength - 1) {
            forks.push_back(stop);
        }
    }
    rng.shuffle(forks);
    for (int tip : forks) {
        if (wanted == 0 || freeSteps(used, route.stops[tip].slot).empty()) {
            continue;
        }
        --wanted;
        for (int left = rng.between(1, longestBranch); left > 0; --left) {
            if (const std::vector<Point> steps = freeSteps(used, route.stops[tip].slot); !steps.empty()) {
                addStop(route, route.stops[tip].slot + rng.pick(steps), tip);
                used[route.stops.back().slot] = true;
                tip = countOf(route.stops) - 1;
            }
        }
    }
}

} // namespace

Route planRoute(const ChunkSettings& settings, const Rng& dice)
{
    const Size grid{settings.columns, settings.rows};
    const int length = std::max(2, ((grid.area() * settings.pathShare) + 50) / 100);
    Rng rng = dice.fork("path");
    std::vector<Point> path;
    for (int tries = 0; tries < 12 && countOf(path) < length; ++tries) {
        std::vector<Point> tried = wander(grid, length, settings.winding, rng);
        if (tried.size() > path.size()) {
            path = std::move(tried);
        }
    }
    Route route{.pathLength = countOf(path)};
    for (int stop = 0; stop < route.pathLength; ++stop) {
        addStop(route, path[stop], stop > 0 ? std::optional{stop - 1} : std::nullopt);
    }
    addBranches(route, grid, settings.sideBranches, dice.fork("branches"));
    return route;
}

} // namespace mattock
