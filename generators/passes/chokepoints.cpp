#include "generators/passes/chokepoints.h"

#include "model/grid/flood.h"
#include "model/grid/regions.h"

#include <tuple>

namespace mattock {

namespace {

/// A `framed` door has a wall on either hand.
Chokepoint chokepointAt(const LockSite& site, const Cuts& cuts, int step, bool framed)
{
    const Point door = site.path[step];
    Chokepoint choke{.step = step, .door = Rect::at(door), .walls = cuts[step]};
    if (framed) {
        const Point across = turned(door - site.path[step - 1]);
        choke.walls.insert(choke.walls.end(), {door + across, door - across});
    }
    std::erase_if(choke.walls, [&](Point cell) { return cell == door || !site.open[cell]; });
    return choke;
}

} // namespace

std::optional<Point> LockSite::wayAt(int step) const
{
    const Point way = path[step] - path[step - 1];
    return way == path[step + 1] - path[step] ? std::optional{way} : std::nullopt;
}

bool LockSite::takesDoor(Rect door, Point way) const
{
    const auto isPaintedDoor = [this](Point cell) {
        return draft.tile(cell) == TileId::Door && (occupied[cell] || draft.isPainted(cell));
    };
    return std::ranges::all_of(door, [&](Point cell) {
        return !occupied[cell] && open[cell + way] && open[cell - way]
               && (isPaintedDoor(cell) || (!isPaintedDoor(cell + way) && !isPaintedDoor(cell - way)));
    });
}

std::vector<Point> LockSite::floorLostTo(const Chokepoint& choke) const
{
    std::vector<Point> lost;
    if (choke.walls.empty()) {
        return lost;
    }
    Mask left = open;
    for (const Point cell : choke.walls) {
        left[cell] = false;
    }
    const Regions regions{left};
    regions.forEachStrip([&, main = regions.at(choke.door.corner())](Strip strip, int region) {
        if (region != main && steps[{strip.from, strip.y}] != unreachable) {
            std::ranges::copy(strip.cells(), std::back_inserter(lost));
        }
    });
    return lost;
}

bool LockSite::keepsAny(const std::vector<Point>& cells) const
{
    return std::ranges::any_of(cells, [this](Point cell) -> bool { return kept[cell]; });
}

Cuts cutsBefore(const LockSite& site, int nearest)
{
    const Grid<int>& steps = site.steps;
    const Point exit = site.path.back();
    Cuts cuts(steps[exit] + 1);
    Mask unmet = maskWhere(steps, [](int count) { return count != unreachable; });
    unmet[exit] = false;
    cuts.back() = {exit};
    const std::span waiting = unmet.cells();
    const std::span distances = steps.cells();
    const int width = steps.width();
    // Cells go by index, and each is written to both lists but kept in one at most, which saves branching.
    std::vector<int> beyond{(exit.y * width) + exit.x};
    std::vector<int> cut;
    for (int distance = steps[exit]; distance > nearest; --distance) {
        std::size_t inBeyond = cuts[distance].size();
        std::size_t inCut = 0;
        for (std::size_t next = 0; next < inBeyond; ++next) {
            if (const std::size_t most = inBeyond + inCut + 4; most > std::min(beyond.size(), cut.size())) {
                beyond.resize(std::max(beyond.size(), 2 * most));
                cut.resize(std::max(cut.size(), 2 * most));
            }
            const int from = beyond[next];
            for (const int cell : {from - width, from - 1, from + 1, from + width}) {
                const unsigned isNew = std::exchange(waiting[cell].value, 0);
                const auto isNearer = static_cast<unsigned>(distances[cell] < distance);
                beyond[inBeyond] = cut[inCut] = cell;
                inBeyond += isNew & ~isNearer;
                inCut += isNew & isNearer;
            }
        }
        cuts[distance - 1].reserve(inCut);
        for (const int cell : std::span{cut}.first(inCut)) {
            cuts[distance - 1].push_back({cell % width, cell / width});
        }
        beyond.swap(cut);
    }
    return cuts;
}

std::optional<Chokepoint> narrowChokepoint(const LockSite& site, const Cuts& cuts, int first, int last)
{
    constexpr std::size_t costOfNoFrame = 6;
    std::vector<std::tuple<std::size_t, bool, int, int, bool>> ranking;
    for (int step = first; step <= last; ++step) {
        for (const bool framed : {true, false}) {
            if (!framed || site.wayAt(step)) {
                ranking.emplace_back(chokepointAt(site, cuts, step, framed).walls.size()
                                         + (framed ? 0 : costOfNoFrame),
                                     site.draft.level.map.tiles[site.path[step]] != TileId::Door,
                                     std::abs((2 * step) - first - last), step, framed);
            }
        }
    }
    std::ranges::sort(ranking);
    std::optional<Chokepoint> best;
    for (int tried = 0;
         tried < std::min(countOf(ranking), site.triesAllowed()) && (!best || !best->lost.empty()); ++tried) {
        site.draft.checkCancelled();
        Chokepoint choke = chokepointAt(site, cuts, std::get<3>(ranking[tried]), std::get<4>(ranking[tried]));
        const auto way = site.wayAt(choke.step);
        if (!way || !site.takesDoor(choke.door, *way) || site.keepsAny(choke.walls)) {
            continue;
        }
        choke.lost = site.floorLostTo(choke);
        if (!site.keepsAny(choke.lost) && (!best || choke.lost.size() < best->lost.size())) {
            best = std::move(choke);
        }
    }
    return best;
}

} // namespace mattock
