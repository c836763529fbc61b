#include "generators/shaping/masonry.h"
#include "generators/shaping/shaping.h"
#include "generators/shaping/waters.h"
#include "model/grid/flood.h"
#include "model/grid/value_noise.h"

namespace mattock {

namespace {

struct LakeSettings : Waters {
    int count = 2;
    int size = 14;
};

/// The floor that can change, or any cell that can if there is none.
std::vector<Point> lakeSites(const Draft& draft, const Ground& ground)
{
    std::vector<Point> sites;
    for (const bool needsFloor : {true, false}) {
        std::ranges::copy_if(
            sites.empty() ? ground.bounds() : Rect{}, std::back_inserter(sites),
            [&](Point cell) { return ground.canChange(cell) && (!needsFloor || draft.isOpen(cell)); });
    }
    return sites;
}

/// Higher where a lake has space, lies in the open, and is clear of the `others`.
int meritOfLake(const Draft& draft, const Ground& ground, Point centre, int radius,
                const std::vector<Point>& others)
{
    int merit = 0;
    for (const Point step : eightSteps) {
        for (const int reach : {radius / 2, radius + 2}) {
            const Point cell = centre + (step * reach);
            merit += (ground.canChange(cell) ? 4 : 0) + (draft.isOpen(cell) ? 1 : 0);
        }
    }
    int gap = 4 * radius;
    for (const Point other : others) {
        gap = std::min(gap, kingLength(other - centre));
    }
    return merit + (gap * 16 / radius);
}

// A lake fills a round hollow that noise has dented deeply. The water spreads from the middle, so a dent
// makes no puddle of its own, and it rises until it covers about as much as a disc of the radius would.
void drawLake(Mask& cells, const Ground& ground, Point centre, int radius, Rng& rng)
{
    // Heights are in percent of that of the undented hollow at its radius.
    constexpr int dentHeight = 400;
    constexpr int riseAtRim = 25;
    constexpr int riseInOneGo = 10;
    const ValueNoise dents{Rng{rng.next()}, std::max(3, radius * 3 / 4), 25};
    const Rect window = Rect::at(centre).grown(2 * radius);
    const Point middle = centre - window.corner();
    Grid<int> heights{window.size()};
    for (const Point cell : heights.bounds()) {
        heights[cell] = (squaredLength(cell - middle) * 100 / (radius * radius))
                        + (dents.at(cell) * dentHeight / ValueNoise::top);
        // The ground rises towards what must stay, which would else cut the lake off in a straight line.
        for (const Point step : eightSteps) {
            for (const int reach : {1, 3}) {
                heights[cell] += ground.canChange(cell + window.corner() + (step * reach)) ? 0 : riseAtRim;
            }
        }
    }
    Mask wet;
    std::vector<Point> lake;
    for (int surface = heights[middle]; countOf(lake) < radius * radius * 5 / 2; surface += riseInOneGo) {
        wet = Mask{window.size()};
        lake = flood(wet.bounds(), middle,
                     [&](Point cell) { return heights[cell] <= surface && !std::exchange(wet[cell], true); });
    }
    for (const Point cell : lake) {
        // A lone cell that sticks out would look like a thorn.
        const auto isWet = [&](Point step) -> bool { return wet.valueOr(cell + step, false); };
        if (cell == middle || std::ranges::count_if(fourSteps, isWet) > 1) {
            cells.fill(Rect::at(cell + window.corner()), true);
        }
    }
}

/// `lake_size`, or less if the lakes would drown a small scope.
int sizeToFit(const LakeSettings& settings, const Ground& ground)
{
    const auto cells = static_cast<int>(std::ranges::count(ground.changeable().cells(), 1, &Flag::value));
    int size = settings.size;
    while (size > 2 && 3 * size * size * settings.count > cells) {
        --size;
    }
    return size;
}

void layLakes(Draft& draft, const LakeSettings& settings)
{
    constexpr int triesForEach = 24;
    Ground ground{draft};
    Rng rng = draft.dice(Stage::Layout).fork("lake");
    const std::vector<Point> sites = lakeSites(draft, ground);
    const int size = sizeToFit(settings, ground);
    Mask cells{draft.bounds().size()};
    std::vector<Point> centres;
    while (!sites.empty() && countOf(centres) < settings.count) {
        draft.checkCancelled();
        const int radius = std::max(1, (rng.between(size * 4 / 5, size * 6 / 5) + 1) / 2);
        Point best;
        int most = -1;
        for (int tries = 0; tries < triesForEach; ++tries) {
            const Point site = rng.pick(sites);
            if (const int merit = meritOfLake(draft, ground, site, radius, centres); merit > most) {
                best = site;
                most = merit;
            }
        }
        drawLake(cells, ground, centres.emplace_back(best), radius, rng);
    }
    layWaters(draft, ground, std::move(cells), settings, "shore_tile", 2 * size);
}

} // namespace

Pass lakePass()
{
    using Settings = LakeSettings;
    return makePass(
        {.id = "lake", .summary = "Sinks lakes or pits, with a shore round them", .role = PassRole::Shape},
        ParameterTable<Settings>{}
            .text("tile", &Settings::tile, "What the lakes are made of", "tiles")
            .number("lakes", &Settings::count, 1, 200, "How many lakes")
            .scaledAs(Scaling::Area)
            .number("lake_size", &Settings::size, 3, 200, "About how many cells each is across")
            .flag("cuts_rock", &Settings::cutsRock,
                  "Hollows out rock; else they show only where there is none")
            .number("shore_width", &Settings::bankWidth, 0, 8, "Cells of floor round each")
            .text("shore_tile", &Settings::bankTile, "What the shore is made of; plain floor if empty",
                  "tiles")
            .text("bridge_tile", &Settings::bridgeTile, "What bridges are made of, where any is needed",
                  "tiles"),
        layLakes);
}

} // namespace mattock
