#include "generators/shaping/masonry.h"
#include "generators/shaping/shaping.h"
#include "generators/shaping/value_noise.h"
#include "generators/shaping/waters.h"
#include "model/grid/flood.h"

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

// A lake fills a hollow that is the sum of three bowls, which gives it bays and a waist. Noise dents the
// hollow, and the water spreads from the middle, so a dent makes no puddle of its own.
void drawLake(Mask& cells, Point centre, int radius, Rng& rng)
{
    const int bowl = std::max(1, radius * 2 / 3);
    const Point arm = rng.pick(eightSteps);
    const int reach = manhattanLength(arm) == 1 ? radius * 3 / 4 : radius / 2;
    const Rect play = Rect{0, 0, 1, 1}.grown(radius / 3);
    const Rect window = Rect::at(centre).grown(2 * radius);
    const Point middle = centre - window.corner();
    const std::array bowls{middle, middle + (arm * reach) + rng.cellIn(play),
                           middle - (arm * reach) + rng.cellIn(play)};
    const ValueNoise dents{Rng{rng.next()}, std::max(3, bowl), 40};
    Mask wet{window.size()};
    const auto isUnderWater = [&](Point cell) {
        int depth = 0;
        for (const Point each : bowls) {
            const int rise = std::max(0, 100 - (squaredLength(cell - each) * 36 / (bowl * bowl)));
            depth += rise * rise / 100;
        }
        return depth > std::max(5, (dents.at(cell) * 130 / ValueNoise::top) - 10) || cell == middle;
    };
    for (const Point cell : flood(wet.bounds(), middle, [&](Point each) {
             return !std::exchange(wet[each], true) && isUnderWater(each);
         })) {
        cells.fill(Rect::at(cell + window.corner()), true);
    }
}

void layLakes(Draft& draft, const LakeSettings& settings)
{
    constexpr int triesForEach = 24;
    Ground ground{draft};
    Rng rng = draft.dice(Stage::Layout).fork("lake");
    const std::vector<Point> sites = lakeSites(draft, ground);
    const int size = std::min(settings.size, std::min(ground.bounds().width, ground.bounds().height) / 2);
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
        drawLake(cells, centres.emplace_back(best), radius, rng);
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
