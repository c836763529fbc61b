#include "generators/campaign/campaign_levels.h"

#include "generators/campaign/lands.h"
#include "generators/catalogue/dungeon_size.h"
#include "model/game/content/game_settings.h"
#include "model/grid/flood.h"
#include "model/map/field_defaults.h"
#include "model/map/footing.h"
#include "model/map/solids.h"
#include "model/map/wide_doors.h"

#include <fmt/format.h>

namespace mattock {

namespace {

/// Puts a warp point near the start and before any door, in the open if it can be.
void addWarp(Level& level, const Definitions& definitions)
{
    const Point start = level.start().value_or(Point{});
    const Mask walkable = level.passable();
    Mask met{level.map.size()};
    std::vector<Point> cells = flood(level.map.bounds(), start, [&](Point cell) {
        return walkable[cell] && level.map.tiles[cell] != TileId::Door && !std::exchange(met[cell], true);
    });
    Mask taken{level.map.size()};
    for (const Entity& entity : level.map.entities) {
        taken.fill(mayCoverOthers(entity) ? Rect{} : entity.footprint(), true);
    }
    std::erase_if(cells, [&taken](Point cell) { return taken[cell]; });
    if (cells.empty()) {
        throw Failure{"no-room-for-warp", "there is no free floor beside the start for its warp point"};
    }
    constexpr std::size_t nearest = 40;
    cells.resize(std::min(cells.size(), nearest));
    const Point chosen = *std::ranges::max_element(cells, {}, [&](Point cell) {
        return std::ranges::count_if(eightSteps,
                                     [&](Point step) { return walkable.valueOr(cell + step, false); });
    });
    level.map.entities.push_back({.kind = kinds::site, .at = chosen, .type = std::string{sites::warp}});
    FieldDefaults{definitions, FieldDefaults::Which::Others}.fill(level.map.entities.back().fields,
                                                                  kinds::site->name);
    level.map.sortEntities();
}

/// What an itinerary makes its maps from.
struct Workshop {
    PreparedProject prepared;
    std::vector<PlannedLevel> levels;
    std::vector<MadeLand> lands;
    Level village;

    Level make(Place place, const std::function<bool()>& cancelled) const
    {
        if (place.kind == PlaceKind::Dungeon) {
            return makeLevel(levels.at(place.number - 1), prepared, {cancelled});
        }
        return place.kind == PlaceKind::Land ? lands.at(place.number - 1).level : village;
    }
};

Itinerary servedBy(Workshop workshop, Itinerary itinerary)
{
    for (const auto& [order, piece, terrain, hasWarp, threat] : workshop.levels) {
        itinerary.dungeons.push_back(
            {order.depth, order.seed, order.preset.name, piece ? piece->name : "", terrain, hasWarp});
    }
    std::ranges::transform(workshop.lands, std::back_inserter(itinerary.lands), &MadeLand::listing);
    itinerary.content = workshop.prepared.project().content;
    itinerary.load = std::bind_front(&Workshop::make, std::make_shared<const Workshop>(std::move(workshop)));
    return itinerary;
}

} // namespace

Habitat habitatOf(const PlannedLevel& planned)
{
    const FieldValues values = planned.order.preset.values();
    return {.depth = planned.order.depth,
            .terrain = planned.terrain.empty() ? textIn(values, terrainSetting.name) : planned.terrain,
            .encounters = textIn(values, encountersSetting.name),
            .loot = textIn(values, lootSetting.name)};
}

Level makeHandMadeLevel(const PlannedLevel& planned, const Project& project)
{
    const auto& [preset, seed, depth] = planned.order;
    Level level = levelOf(*planned.piece, project);
    // First, so that a reference that chance drops is not replaced by its default.
    fillDefaults(level, *project.content);
    level = asPlayed(std::move(level), seed);
    if (hasSolids(level.map)) {
        sealBehindSolids(level);
        level.map.sortEntities();
    }
    level.depth = depth;
    level.theme = project.theme(planned.piece->theme.empty() ? preset.theme : planned.piece->theme)->name;
    level.ambient = preset.ambient;
    // As one room, so that every cell can be traced back to the piece.
    level.rooms = {{.bounds = level.map.bounds(), .piece = planned.piece->name, .tags = planned.piece->tags}};
    level.owners = Grid<RoomIndex>{level.map.size(), 0};
    const Habitat habitat = habitatOf(planned);
    for (Entity& entity : std::exchange(level.map.entities, {})) {
        if (const std::string missing = project.content->missingFor(entity); !missing.empty()) {
            throw Failure{Problem{.rule = "missing-content",
                                  .message = "the content has no " + missing,
                                  .piece = planned.piece->name,
                                  .cell = entity.at}};
        }
        if (Rng rng = Rng{seed.value()}.forkAt(entity.at); !settle(entity, *project.content, habitat, rng)) {
            throw Failure{Problem{.rule = "empty-table",
                                  .message = describeUnsettled(entity, *project.content, habitat),
                                  .piece = planned.piece->name,
                                  .cell = entity.at}};
        }
        level.map.entities.push_back(std::move(entity));
    }
    return level;
}

Level makeLevel(const PlannedLevel& planned, const PreparedProject& prepared, const Watcher& watcher)
{
    Level level = planned.piece ? makeHandMadeLevel(planned, prepared.project())
                                : generate(prepared, planned.order, watcher);
    for (Entity& entity : level.map.entities) {
        if (planned.threat != 100 && entity.kind == kinds::monster && hasStats(entity)) {
            setStats(entity, underThreat(statsOf(entity), planned.threat));
        }
    }
    if (planned.hasWarp && !findSite(level.map, sites::warp)) {
        addWarp(level, prepared.definitions());
    }
    return level;
}

Level makeVillage(const Village& village, const Project& project)
{
    const PiecePtr piece = project.findPiece(village.piece);
    if (!piece) {
        throw Failure{"unknown-name",
                      fmt::format("the project has no piece named '{}' for the village", village.piece)};
    }
    return makeHandMadeLevel(
        {.order = {.preset = {.theme = village.theme, .ambient = village.ambient}}, .piece = piece}, project);
}

Itinerary itineraryOf(const Campaign& campaign, const Project& project, Difficulty difficulty)
{
    Itinerary itinerary{.name = campaign.name,
                        .title = campaign.title,
                        .description = campaign.description,
                        .seed = campaign.seed,
                        .difficulty = difficulty,
                        .threats = campaign.threats,
                        .permadeath = campaign.permadeath,
                        .loadout = campaign.loadout};
    Workshop workshop{.prepared = PreparedProject{project}, .lands = makeLands(campaign, project)};
    workshop.levels = planLevels(campaign, project, workshop.lands, difficulty);
    if (const auto& village = campaign.village) {
        workshop.village = makeVillage(*village, project);
        itinerary.village = village->services;
    }
    return servedBy(std::move(workshop), std::move(itinerary));
}

Itinerary itineraryOf(const std::vector<LevelOrder>& orders, const Project& project, Difficulty difficulty)
{
    Workshop workshop{.prepared = PreparedProject{project}};
    for (const LevelOrder& order : orders) {
        workshop.levels.push_back({resized(order, DifficultyPercents{usualSizes}[difficulty], project)});
    }
    return servedBy(std::move(workshop),
                    {.name = orders.at(0).preset.name, .seed = orders.at(0).seed, .difficulty = difficulty});
}

} // namespace mattock
