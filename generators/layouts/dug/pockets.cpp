#include "generators/layouts/dug/digging.h"
#include "generators/layouts/dug/plots.h"
#include "generators/layouts/dug/vaults.h"
#include "generators/layouts/layouts.h"

namespace mattock {

namespace {

struct PocketSettings {
    int width = 80;
    int height = 56;
    int pockets = 14;
    int minPocket = 6;
    int maxPocket = 17;
    int wander = 35;
};

/// Digs overlapping discs, each centred on floor that is there already, so the pocket is all one piece.
void digPocket(Draft& draft, Rect plot, Rng& rng)
{
    const int largest = std::max(1, std::min(plot.width, plot.height) / 5);
    std::vector<Point> floor{plot.centre()};
    draft.tile(plot.centre()) = TileId::Floor;
    for (int discs = 0; countOf(floor) * 100 < plot.size().area() * 56 && discs < 200; ++discs) {
        // Favouring the newest floor makes lobes, where an even choice would round the pocket off.
        const Point centre = floor[countOf(floor) - 1 - rng.below(1 + rng.below(countOf(floor)))];
        const int clearance = std::min({centre.x - plot.x, plot.right() - 1 - centre.x, centre.y - plot.y,
                                        plot.bottom() - 1 - centre.y});
        const int radius = std::min(clearance, rng.between((largest + 1) / 2, largest));
        for (const Point cell : Rect::at(centre).grown(radius)) {
            if (squaredLength(cell - centre) < (radius * radius) + std::max(1, radius)
                && !draft.isOpen(cell)) {
                draft.tile(cell) = TileId::Floor;
                floor.push_back(cell);
            }
        }
    }
    draft.addRoom({plot.grown(1)});
}

/// Heads for `to` in short runs, some of which stray sideways.
Rect digHallway(Draft& draft, Point from, Point to, int wander, Rng& rng)
{
    const Rect inside = draft.bounds().grown(-1);
    Rect touched = Rect::at(from);
    const auto run = [&](Point step, int length) {
        for (; length > 0 && from != to && inside.contains(from + step); --length) {
            from = from + step;
            dig(draft, from);
            touched = touched.united(Rect::at(from));
        }
    };
    while (from != to) {
        const Point left = to - from;
        const bool across = rng.below(manhattanLength(left)) < std::abs(left.x);
        const Point step = unitStep(across ? Point{left.x, 0} : Point{0, left.y});
        run(step, std::min(rng.between(2, 4), std::abs(across ? left.x : left.y)));
        if (manhattanLength(left) > 6 && rng.percent(wander)) {
            run(turned(step) * (rng.percent(50) ? 1 : -1), 1);
        }
    }
    return touched;
}

void layPockets(Draft& draft, const PocketSettings& settings)
{
    requireOrder("min_pocket", settings.minPocket, "max_pocket", settings.maxPocket);
    Rng rng = draft.dice(Stage::Layout);
    draft.begin({settings.width, settings.height}, TileId::Wall);
    embedVaults(draft);
    const bool hasVaults = !draft.level.rooms.empty();
    const std::vector<Rect> plots =
        scatterPlots(draft, {2, settings.pockets, settings.minPocket, settings.maxPocket}, "pocket", rng);
    for (const Rect plot : plots) {
        digPocket(draft, plot, rng);
        draft.step(plot, "Hollow out a pocket");
    }
    for (std::size_t next = 1; next < plots.size(); ++next) {
        const Rect touched =
            digHallway(draft, plots[next - 1].centre(), plots[next].centre(), settings.wander, rng);
        draft.step(touched, "Join pocket {} to pocket {}", next, next + 1);
    }
    if (hasVaults) {
        joinRegions(draft);
    }
}

} // namespace

Pass pocketsPass()
{
    return makePass(
        {.id = "pockets", .summary = "Irregular pockets, joined one after another by hallways"},
        sizedTable<PocketSettings>()
            .number("pockets", &PocketSettings::pockets, 2, 5000,
                    "How many pockets, as far as the map has space")
            .scaledAs(Scaling::Area)
            .number("min_pocket", &PocketSettings::minPocket, 3, 100, "The least that a pocket is across")
            .number("max_pocket", &PocketSettings::maxPocket, 3, 200, "The most that a pocket is across")
            .percent("wander", &PocketSettings::wander, "How often a hallway strays from its course"),
        layPockets);
}

} // namespace mattock
