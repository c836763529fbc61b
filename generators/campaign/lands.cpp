#include "generators/campaign/lands.h"

#include "generators/catalogue/catalogue.h"
#include "model/map/field_defaults.h"

#include <fmt/format.h>

#include <tuple>

namespace mattock {

namespace {

/// Spreads sites over a map, first one on each terrain and then wherever there is most room. The generator's
/// own sites stand on its seed cells, which are too few for a land of a hundred dungeons.
std::vector<Point> spreadSites(const Map& map, Point start, int wanted, Rng rng)
{
    constexpr int candidates = 24;
    constexpr int leastCellsPerSite = 4;
    const Rect inland = map.bounds().grown(-2);
    if (const int most = inland.size().area() / leastCellsPerSite; wanted > most) {
        throw Failure{"land-too-small", fmt::format("it has room for {}, not {}; make it larger",
                                                    counted(most, "site"), wanted)};
    }
    std::vector<Point> taken{start};
    std::vector<TileId> served;
    const auto meritOf = [&](Point cell) {
        int room = std::numeric_limits<int>::max();
        for (const Point other : taken) {
            room = std::min(room, squaredLength(other - cell));
        }
        const bool isWithinTerrain = std::ranges::all_of(
            fourSteps, [&](Point step) { return map.tiles[cell + step] == map.tiles[cell]; });
        return std::tuple{room > 0, !contains(served, map.tiles[cell]), isWithinTerrain, room};
    };
    while (countOf(taken) <= wanted) {
        auto best = std::pair{meritOf(start), start};
        for (int tried = 0; tried < candidates; ++tried) {
            const Point cell = rng.cellIn(inland);
            best = std::max(best, {meritOf(cell), cell});
        }
        if (!contains(taken, best.second)) {
            taken.push_back(best.second);
            served.push_back(map.tiles[best.second]);
        }
    }
    return {taken.begin() + 1, taken.end()};
}

/// Each site is the nearest of those left, so that walks stay short.
void putInWalkingOrder(std::vector<Point>& cells, Point from)
{
    for (auto next = cells.begin(); next != cells.end(); from = *next++) {
        std::iter_swap(next, std::ranges::min_element(next, cells.end(), {}, [from](Point cell) {
                           return squaredLength(cell - from);
                       }));
    }
}

MadeLand makeLand(const Land& land, LandListing listing, int siteCount, Rng rng,
                  const PreparedProject& prepared)
{
    Preset preset = withOverrides(prepared.project().preset(land.preset), land.overrides);
    if (preset.layout() != landGenerator) {
        throw Failure{"not-a-world",
                      fmt::format("its preset '{}' must use the generator '{}'", preset.name, landGenerator)};
    }
    LevelOrder order{std::move(preset), Seed{rng.next()}, listing.firstDungeon};
    Level level = generate(prepared, order);
    const Point start = level.start().value_or(level.map.bounds().centre());
    listing.sites = spreadSites(level.map, start, siteCount, rng.fork("sites"));
    putInWalkingOrder(listing.sites, start);
    // What a dressing has put stays, but makes way for the sites.
    std::erase_if(level.map.entities, [&listing](const Entity& entity) {
        return entity.kind == kinds::site || entity.kind == kinds::exit
               || std::ranges::any_of(listing.sites,
                                      [&entity](Point site) { return entity.footprint().contains(site); });
    });
    level.map.entities.push_back({.kind = kinds::exit, .at = listing.sites.back()});
    for (const Point cell : listing.sites) {
        level.map.entities.push_back(
            {.kind = kinds::site, .at = cell, .type = level.tileSet[level.map.tiles[cell]].name});
    }
    level.map.sortEntities();
    fillDefaults(level, prepared.definitions());
    return {std::move(listing), std::move(level), std::move(order)};
}

} // namespace

std::vector<MadeLand> makeLands(const Campaign& campaign, const Project& project)
{
    // Lands use no pieces, and studying them would be most of the work.
    const PreparedProject prepared{Project{.content = project.content,
                                           .presets = project.presets,
                                           .themes = project.themes,
                                           .dressings = project.dressings}};
    std::vector<MadeLand> made;
    int first = 1;
    for (const Land& land : campaign.lands) {
        if (first > campaign.length) {
            break;
        }
        try {
            const Rng rng = Rng{campaign.seed.value()}.fork("lands").fork(made.size());
            made.push_back(makeLand(land,
                                    {.name = land.name, .firstDungeon = first, .openSites = land.openSites},
                                    std::min(land.sites, campaign.length - first + 1), rng, prepared));
        } catch (const Failure& failure) {
            throw Failure{failure.problem().rule,
                          fmt::format("the land '{}': {}", land.name, failure.what())};
        }
        first += land.sites;
    }
    return made;
}

std::string terrainAt(const std::vector<MadeLand>& lands, int depth)
{
    for (const auto& [listing, level, order] : lands) {
        if (listing.holds(depth)) {
            return level.tileSet[level.map.tiles[listing.siteOf(depth)]].name;
        }
    }
    return {};
}

} // namespace mattock
