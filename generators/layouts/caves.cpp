#include "generators/layouts/digging.h"
#include "generators/layouts/layouts.h"
#include "generators/layouts/vaults.h"
#include "generators/passes/dungeon.h"
#include "model/grid/flood.h"

namespace mattock {

namespace {

struct CaveSettings {
    int width = 80;
    int height = 56;
    int rockChance = 48;
    int rounds = 5;
    int minRegion = 12;
};

/// 1 where a cell is open, so that neighbours can be added up.
using Cells = Grid<std::uint8_t>;

Cells noise(const Draft& draft, int rockChance, Rng& rng)
{
    Cells open{draft.bounds().size()};
    for (const Point cell : open.bounds().grown(-1)) {
        open[cell] = rng.percent(rockChance) ? 0 : 1;
    }
    return open;
}

/// Each cell goes the way of the majority of its 3×3 block.
Cells smoothed(const Cells& open)
{
    Cells next{open.size()};
    const auto width = static_cast<std::size_t>(open.width());
    for (int y = 1; y < open.height() - 1; ++y) {
        const std::span above{&open[{0, y - 1}], width};
        const std::span row{&open[{0, y}], width};
        const std::span below{&open[{0, y + 1}], width};
        const std::span result{&next[{0, y}], width};
        const auto column = [&](std::size_t x) { return above[x] + row[x] + below[x]; };
        int left = column(0);
        int middle = column(1);
        for (std::size_t x = 1; x + 1 < width; ++x) {
            const int right = column(x + 1);
            result[x] = left + middle + right >= 5 ? 1 : 0;
            left = std::exchange(middle, right);
        }
    }
    return next;
}

/// Copies the automaton's cells into the level, round any vaults.
void show(Draft& draft, const Cells& open, const Mask& fixed)
{
    const std::span tiles = draft.level.map.tiles.cells();
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        const TileId grown = open.cells()[i] != 0 ? TileId::Floor : TileId::Wall;
        tiles[i] = fixed.cells()[i] ? tiles[i] : grown;
    }
}

/// Fills the regions that are too small, and returns how many cells stay open.
int fillSmallRegions(Cells& open, int minRegion)
{
    Mask mask{open.size()};
    std::ranges::transform(open.cells(), mask.cells().begin(), [](std::uint8_t cell) { return cell != 0; });
    const Regions regions = findRegions(mask);
    int kept = 0;
    std::ranges::transform(regions.label.cells(), open.cells().begin(), [&](int region) -> std::uint8_t {
        const int stays = region != Regions::none && regions.sizes[region] >= minRegion ? 1 : 0;
        kept += stays;
        return stays;
    });
    return kept;
}

/// A cave has no rooms of its own, so the widest open square of each sector is listed as one.
void listChambers(Draft& draft)
{
    constexpr int sectorSide = 12;
    constexpr int leastSide = 4;
    Grid<int> sides{{sectorSide, sectorSide}};
    for (const Point sector :
         Rect{0, 0, (draft.bounds().width / sectorSide) + 1, (draft.bounds().height / sectorSide) + 1}) {
        Rect widest;
        // The last row and column are left out, so that chambers never share a cell.
        for (const Point offset : Rect{0, 0, sectorSide - 1, sectorSide - 1}) {
            const Point cell = sector * sectorSide + offset;
            const auto sideAt = [&](Point step) { return sides.valueOr(offset - step, 0); };
            const bool isCave = draft.isOpen(cell) && !draft.reserved[cell];
            const int side = sides[offset] =
                isCave ? 1 + std::min({sideAt({1, 0}), sideAt({0, 1}), sideAt({1, 1})}) : 0;
            if (side > widest.width) {
                widest = {cell.x - side + 1, cell.y - side + 1, side, side};
            }
        }
        if (widest.width >= leastSide) {
            draft.addRoom({widest});
        }
    }
}

void layCaves(Draft& draft, const CaveSettings& settings)
{
    Rng rng = draft.dice(Stage::Layout);
    draft.begin({settings.width, settings.height}, TileId::Wall);
    embedVaults(draft);
    Mask fixed = draft.level.walkable();
    std::ranges::transform(fixed.cells(), draft.reserved.cells(), fixed.cells().begin(), std::logical_or{});
    const auto record = [&](const Cells& open, std::string_view caption) {
        if (draft.watcher.recording != nullptr) {
            show(draft, open, fixed);
        }
        draft.step(draft.bounds(), "{}", caption);
    };

    // Dense rock can close up altogether, above all on a small map: thin it until a cave is left.
    const int minRegion = std::min(settings.minRegion, draft.bounds().size().area() / 4);
    Cells open;
    for (int rockChance = settings.rockChance; open.empty(); rockChance -= 3) {
        open = noise(draft, rockChance, rng);
        record(open, "Scatter rock at random");
        for (int round = 0; round < settings.rounds; ++round) {
            open = smoothed(open);
            record(open, "Let each cell follow its neighbours");
        }
        if (fillSmallRegions(open, minRegion) < std::max(30, draft.bounds().size().area() / 50)) {
            open = {};
        }
    }
    show(draft, open, fixed);
    draft.step(draft.bounds(), "Fill the smallest regions");
    joinRegions(draft);
    listChambers(draft);
}

} // namespace

Generator cavesGenerator()
{
    Generator generator = dungeonGenerator(
        {.id = "caves", .summary = "A cellular automaton grows caves, and tunnels join them"},
        sizedTable<CaveSettings>()
            .number("rock_chance", &CaveSettings::rockChance, 30, 60,
                    "The percentage of cells that start as rock")
            .number("rounds", &CaveSettings::rounds, 1, 12, "How many times the automaton smooths the map")
            .number("min_region", &CaveSettings::minRegion, 1, 200, "Regions of fewer cells are filled in"),
        layCaves);
    generator.setDefault("floor_variety", 0);
    allowVaults(generator);
    return generator;
}

} // namespace mattock
