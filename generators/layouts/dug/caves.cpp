#include "generators/layouts/dug/chambers.h"
#include "generators/layouts/dug/digging.h"
#include "generators/layouts/dug/vaults.h"
#include "generators/layouts/layouts.h"
#include "model/grid/regions.h"

namespace mattock {

namespace {

struct CaveSettings {
    int width = 80;
    int height = 56;
    int rockChance = 48;
    int rounds = 5;
    int minRegion = 12;
};

Mask noise(const Draft& draft, int rockChance, Rng& rng)
{
    Mask open{draft.bounds().size()};
    // A copy can stay in a register.
    Rng dice = rng;
    for (int y = 1; y < open.height() - 1; ++y) {
        for (Flag& cell : open.row(y).subspan(1, open.width() - 2)) {
            cell = !dice.percent(rockChance);
        }
    }
    rng = dice;
    return open;
}

/// Each cell goes the way of the majority of its 3×3 block.
Mask smoothed(const Mask& open)
{
    Mask next{open.size()};
    for (int y = 1; y < open.height() - 1; ++y) {
        const std::span above = open.row(y - 1);
        const std::span row = open.row(y);
        const std::span below = open.row(y + 1);
        const std::span result = next.row(y);
        const auto column = [&](std::size_t x) { return above[x].value + row[x].value + below[x].value; };
        for (std::size_t x = 1; x < row.size() - 1; ++x) {
            const std::uint8_t block = column(x - 1) + column(x) + column(x + 1);
            result[x].value = static_cast<std::uint8_t>(block >= 5);
        }
    }
    return next;
}

/// Copies the automaton's cells into the level, round any vaults.
void show(Draft& draft, const Mask& open, const Mask& fixed)
{
    const std::span tiles = draft.level.map.tiles.cells();
    const std::span floor = open.cells();
    const std::span kept = fixed.cells();
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        const TileId there = tiles[i];
        const TileId grown = floor[i] ? TileId::Floor : TileId::Wall;
        tiles[i] = kept[i] ? there : grown;
    }
}

/// Fills the regions that are too small, and returns how many cells stay open.
int fillSmallRegions(Mask& open, int minRegion)
{
    const Regions regions{open};
    int kept = 0;
    regions.forEachStrip([&](Strip strip, int region) {
        if (regions.sizes()[region] < minRegion) {
            open.fill(strip.cells(), false);
        } else {
            kept += strip.length();
        }
    });
    return kept;
}

void layCaves(Draft& draft, const CaveSettings& settings)
{
    Rng rng = draft.dice(Stage::Layout);
    draft.begin({settings.width, settings.height}, TileId::Wall);
    embedVaults(draft);
    Mask fixed = draft.level.walkable();
    std::ranges::transform(fixed.cells(), draft.reserved.cells(), fixed.cells().begin(), std::logical_or{});
    const auto record = [&](const Mask& open, std::string_view caption) {
        if (draft.watcher.recording != nullptr) {
            show(draft, open, fixed);
        }
        draft.step(draft.bounds(), "{}", caption);
    };

    // Dense rock can close up altogether, above all on a small map: thin it until a cave is left.
    const int area = draft.bounds().size().area();
    const int minRegion = std::min(settings.minRegion, area / 4);
    const int leastOpen = std::max(std::min(30, area / 4), area / 50);
    Mask open;
    for (int rockChance = settings.rockChance; open.empty(); rockChance -= 3) {
        open = noise(draft, rockChance, rng);
        record(open, "Scatter rock at random");
        for (int round = 0; round < settings.rounds; ++round) {
            open = smoothed(open);
            record(open, "Let each cell follow its neighbours");
        }
        if (fillSmallRegions(open, minRegion) < leastOpen) {
            open = {};
        }
    }
    show(draft, open, fixed);
    draft.step(draft.bounds(), "Fill the smallest regions");
    joinRegions(draft);
    listChambers(draft);
    draft.hasWays = false;
}

} // namespace

Pass cavesPass()
{
    return makePass(
        {.id = "caves", .summary = "A cellular automaton grows caves, and tunnels join them"},
        sizedTable<CaveSettings>()
            .number("rock_chance", &CaveSettings::rockChance, 30, 60,
                    "The percentage of cells that start as rock")
            .number("rounds", &CaveSettings::rounds, 1, 12, "How many times the automaton smooths the map")
            .number("min_region", &CaveSettings::minRegion, 1, 200, "Regions of fewer cells are filled in"),
        layCaves);
}

} // namespace mattock
