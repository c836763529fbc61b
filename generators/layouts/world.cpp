#include "generators/layouts/layouts.h"
#include "model/map/tile_effects.h"

#include <numeric>
#include <tuple>

namespace mattock {

namespace {

struct WorldSettings {
    int width = 96;
    int height = 72;
    int grass = 34;
    int water = 20;
    int desert = 12;
    int mountain = 14;
    int forest = 20;
    int sites = 8;

    /// In the order of `terrainTiles`.
    std::array<int, terrainTiles.size()> frequencies() const
    {
        return {grass, water, desert, mountain, forest};
    }
};

constexpr int seedCells = 100;

std::vector<Point> sow(Draft& draft, const WorldSettings& settings, Rng& rng)
{
    std::vector<Point> sown;
    for (std::size_t terrain = 0; terrain < terrainTiles.size(); ++terrain) {
        for (int left = settings.frequencies().at(terrain); left > 0;) {
            if (const Point cell = rng.cellIn(draft.bounds()); draft.tile(cell) == TileId::Void) {
                draft.tile(cell) = terrainTiles.at(terrain);
                sown.push_back(cell);
                --left;
            }
        }
    }
    draft.step(draft.bounds(), "Sow {} seed cells", seedCells);
    return sown;
}

/// In each round every empty cell beside the land looks one way at random, and takes the terrain there if
/// there is any. All change at once, so neither a direction nor the order of the cells is favoured.
void grow(Draft& draft, std::vector<Point> filled, Rng& rng)
{
    const Grid<TileId>& tiles = draft.level.map.tiles;
    Mask waiting{tiles.size()};
    std::vector<Point> frontier;
    std::vector<TileId> taken;
    for (int round = 1; !filled.empty() || !frontier.empty(); ++round) {
        for (const Point cell : filled) {
            for (const Point step : fourSteps) {
                if (tiles.valueOr(cell + step, TileId::Wall) == TileId::Void
                    && !std::exchange(waiting[cell + step], true)) {
                    frontier.push_back(cell + step);
                }
            }
        }
        filled.clear();
        taken.clear();
        std::size_t stillWaiting = 0;
        for (const Point cell : frontier) {
            if (const TileId seen = tiles.valueOr(cell + rng.pick(fourSteps), TileId::Void);
                seen != TileId::Void) {
                filled.push_back(cell);
                taken.push_back(seen);
            } else {
                frontier[stillWaiting++] = cell;
            }
        }
        frontier.resize(stillWaiting);
        for (std::size_t i = 0; i < filled.size(); ++i) {
            draft.tile(filled[i]) = taken[i];
        }
        draft.step(draft.bounds(), "Grow, round {}", round);
    }
}

/// Sites stand on seed cells, which lie well inside their terrain: first one on each terrain, then wherever
/// is furthest from the others.
void placeSites(Draft& draft, std::vector<Point> sown, int wanted)
{
    const auto isHarmful = [&draft](Point cell) { return hurts(draft.level.tileSet[draft.tile(cell)]); };
    const auto nearestTo = [&](Point point) {
        return std::ranges::min_element(
            sown, {}, [&](Point cell) { return std::pair{isHarmful(cell), squaredLength(cell - point)}; });
    };
    // The start must not use up a terrain's only seed cell.
    std::vector<Point> lone;
    for (const TileId terrain : terrainTiles) {
        const auto isTerrain = [&](Point cell) { return draft.tile(cell) == terrain; };
        if (std::ranges::count_if(sown, isTerrain) == 1) {
            lone.push_back(*std::ranges::find_if(sown, isTerrain));
            std::erase(sown, lone.back());
        }
    }
    const Point start = *nearestTo(draft.bounds().centre());
    std::erase(sown, start);
    sown.insert(sown.end(), lone.begin(), lone.end());

    std::vector<Entity>& entities = draft.level.map.entities;
    entities.push_back({.kind = kinds::start, .at = start});
    std::vector<TileId> served;
    for (int site = 0; site < wanted; ++site) {
        const Point cell = std::ranges::max(sown, {}, [&](Point candidate) {
            const Rect map = draft.bounds();
            int room = 3
                       * std::min({candidate.x, candidate.y, map.right() - 1 - candidate.x,
                                   map.bottom() - 1 - candidate.y});
            for (const Entity& other : entities) {
                room = std::min(room, kingLength(other.at - candidate));
            }
            return std::pair{!contains(served, draft.tile(candidate)), room};
        });
        std::erase(sown, cell);
        served.push_back(draft.tile(cell));
        entities.push_back(
            {.kind = kinds::site, .at = cell, .type = draft.level.tileSet[draft.tile(cell)].name});
    }
    const Point furthest =
        std::ranges::max_element(entities, {}, [&](const Entity& site) {
            return std::tuple{site.at != start, !isHarmful(site.at), manhattanLength(site.at - start)};
        })->at;
    entities.push_back({.kind = kinds::exit, .at = furthest});
    draft.start = start;
    draft.exit = furthest;
    draft.step(draft.bounds(), "Place dungeon sites on every terrain");
}

void layWorld(Draft& draft, const WorldSettings& settings)
{
    const auto frequencies = settings.frequencies();
    if (const int total = std::reduce(frequencies.begin(), frequencies.end()); total != seedCells) {
        throw Failure{
            "bad-parameter",
            fmt::format("grass, water, desert, mountain and forest total {}, and must total 100", total)};
    }
    Rng rng = draft.dice(Stage::Layout);
    draft.begin({settings.width, settings.height}, TileId::Void);
    const std::vector<Point> sown = sow(draft, settings, rng);
    grow(draft, sown, rng);
    placeSites(draft, sown, settings.sites);
    draft.isLand = true;
    draft.hasWays = false;
}

} // namespace

Pass worldPass()
{
    constexpr auto share = FieldUnit::Share;
    const auto table = sizedTable<WorldSettings>(10)
                           .percent("grass", &WorldSettings::grass,
                                    "Seed cells of grass; the five terrains total 100", share)
                           .percent("water", &WorldSettings::water, "Seed cells of water", share)
                           .percent("desert", &WorldSettings::desert, "Seed cells of desert", share)
                           .percent("mountain", &WorldSettings::mountain, "Seed cells of mountain", share)
                           .percent("forest", &WorldSettings::forest, "Seed cells of forest", share)
                           .number(std::string{sitesParameter}, &WorldSettings::sites, countOf(terrainTiles),
                                   seedCells - 1, "How many dungeon sites");
    return makePass({.id = std::string{landGenerator},
                     .summary = "Five terrains grow from seed cells into a land with dungeon sites"},
                    table, layWorld);
}

} // namespace mattock
