#include "generators/core/room_dice.h"
#include "generators/passes/art_merging.h"
#include "generators/passes/passes.h"
#include "generators/passes/scatter.h"
#include "model/grid/weighted_choice.h"
#include "model/map/footing.h"
#include "model/map/zones.h"

namespace mattock {

namespace {

struct FloorSettings {
    int variety = 35;
};

struct CrackSettings {
    int chance = 20;
};

struct DecorSettings {
    int lightChance = 60;
    int decorChance = 35;
};

/// By tile: walls take no floor style, and nor does the likes of lava, which should look the same in every
/// room.
using Unstyled = std::array<bool, limits::tiles>;

Unstyled unstyledAmong(const TileSet& tiles)
{
    Unstyled unstyled{};
    std::ranges::transform(tiles.all(), unstyled.begin(),
                           [](const Tile& tile) { return tile.stepDamage > 0 || shines(tile.glow); });
    unstyled[static_cast<std::size_t>(TileId::Wall)] = true;
    return unstyled;
}

/// A floor that was painted in a style keeps it.
void layFloor(Draft& draft, RoomIndex room, FloorStyle style, const Unstyled& unstyled)
{
    Level& level = draft.level;
    const bool isScoped = !draft.scope.empty();
    const Rect bounds = level.rooms[room].bounds;
    for (int y = bounds.y; y < bounds.bottom(); ++y) {
        const std::span tiles = level.map.tiles.row(y);
        const std::span floors = level.map.floors.row(y);
        const std::span owners = level.owners.row(y);
        for (int x = bounds.x; x < bounds.right(); ++x) {
            if (owners[x] == room && floors[x] == FloorStyle::Plain && (!isScoped || draft.scope[{x, y}])) {
                floors[x] = unstyled[static_cast<std::size_t>(tiles[x])] ? FloorStyle::Plain : style;
            }
        }
    }
}

void styleFloors(Draft& draft, const FloorSettings& settings)
{
    const std::span tiles = draft.level.map.tiles.cells();
    const std::span floors = draft.level.map.floors.cells();
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        const FloorStyle painted = floors[i];
        floors[i] = tiles[i] == TileId::Door ? FloorStyle::Threshold : painted;
    }
    const Unstyled unstyled = unstyledAmong(draft.level.tileSet);
    std::vector<FloorStyle> styles;
    for (const Room& room : draft.level.rooms) {
        Rng rng = draft.diceIn(Stage::Decor, countOf(styles))
                      .fork("floor")
                      .forkAt(room.bounds.corner() - diceOriginOf(draft, countOf(styles)));
        const auto parent = draft.parents.find(countOf(styles));
        const FloorStyle avoided = parent == draft.parents.end() ? FloorStyle::Plain : styles[parent->second];
        FloorStyle style = FloorStyle::Plain;
        for (bool choosing = rng.percent(settings.variety); choosing; choosing = style == avoided) {
            style = static_cast<FloorStyle>(rng.between(1, roomFloorStyles - 1));
        }
        if (style != FloorStyle::Plain) {
            layFloor(draft, countOf(styles), style, unstyled);
        }
        styles.push_back(style);
    }
    draft.step(draft.bounds(), "Give rooms their floors");
}

/// The `free` cells that lie beside a wall, but in no doorway or corridor, where a thing would look as if it
/// blocked the way.
Mask wallsidesAmong(Mask free, const Level& level)
{
    const Mask walkable = level.walkable();
    const std::span open = walkable.cells();
    const std::span tiles = level.map.tiles.cells();
    const std::span kept = free.cells();
    const std::size_t width = walkable.width();
    // Without branches, so that the compiler can take many cells at once.
    for (std::size_t at = width; at + width < open.size(); ++at) {
        const auto isDoor = [tiles](std::size_t other) {
            return static_cast<std::uint8_t>(tiles[other] == TileId::Door);
        };
        const std::uint8_t byDoor = isDoor(at - 1) | isDoor(at + 1) | isDoor(at - width) | isDoor(at + width);
        const std::uint8_t across = open[at - 1].value + open[at + 1].value;
        const std::uint8_t down = open[at - width].value + open[at + width].value;
        kept[at].value &= static_cast<std::uint8_t>(across != 0) & static_cast<std::uint8_t>(down != 0)
                          & static_cast<std::uint8_t>((across & down) != 2) & ~byDoor;
    }
    return free;
}

/// Where pieces have art of their own, which a crack would spoil or lie hidden under; empty if none has.
Mask cellsWithPaintedArt(const Draft& draft)
{
    Mask painted;
    for (const Room& room : draft.level.rooms) {
        const Piece* piece = room.piece.empty() ? nullptr : draft.prepared.project().find<Piece>(room.piece);
        if (piece == nullptr || !piece->map.art.isPainted()) {
            continue;
        }
        if (painted.empty()) {
            painted = Mask{draft.bounds().size()};
        }
        for (const Point cell : room.bounds) {
            const Point own = cellInPiece(room, cell);
            painted[cell] =
                painted[cell]
                || (piece->map.tiles[own] != TileId::Void && showsPaintedArt(piece->map.art, own));
        }
    }
    return painted;
}

void crackWalls(Draft& draft, const CrackSettings& settings)
{
    const std::optional<Zones> zones = zonesOf(draft.level);
    DecorTiles tiles{draft};
    const Mask held = cellsHeldByOwnThings(draft.level);
    const Mask painted = cellsWithPaintedArt(draft);
    forEachPatch(draft, Stage::Decor, "cracks", 4, [&](ScatterPatch& patch) {
        const Point cell = patch.rng.cellIn(patch.area);
        const auto openInPatch = [&](Point step) {
            return patch.holds(cell + step) && draft.isOpen(cell + step);
        };
        if (patch.rng.percent(settings.chance) && patch.holds(cell) && draft.tile(cell) == TileId::Wall
            && !draft.bounds().onEdge(cell) && !draft.doorways[cell] && !held.valueOr(cell, false)
            && std::ranges::any_of(fourSteps, openInPatch) && !painted.valueOr(cell, false)) {
            const bool leadsRound = zones && zones->areJoinedByCracksAt(cell);
            tiles.lay(cell, leadsRound ? TileId::Wall : TileId::CrackedWall);
        }
    });
    tiles.takeBack();
    draft.step(draft.bounds(), "Crack some walls");
}

void scatterLights(Draft& draft, Mask& free, const Mask& wallsides, int chance)
{
    constexpr int side = 8;
    std::vector<Entity>& entities = draft.level.map.entities;
    Mask wanting = wallsides;
    for (const Entity& entity : entities) {
        if (entity.kind == kinds::light) {
            const Room* room = draft.level.roomAt(entity.at);
            wanting.fill(Rect::at(entity.at).grown(side / 2).intersected(room != nullptr ? room->bounds
                                                                                         : draft.bounds()),
                         false);
        }
    }
    const WeightedChoice types{draft.prepared.definitions().lights, &LightType::weight};
    const int first = countOf(entities);
    forEachPatch(draft, Stage::Decor, "lights", side, [&](ScatterPatch& patch) {
        const LightType* type = types.pick(patch.rng);
        for (int tries = type != nullptr && patch.rng.percent(chance) ? side : 0; tries > 0; --tries) {
            if (const auto cell = patch.tryCell(wanting)) {
                setGlow(entities.emplace_back(Entity{kinds::light, *cell, type->name}), type->glow);
                free[*cell] = wanting[*cell] = false;
                break;
            }
        }
    });
    draft.keptOut.takeBack(Scattered::Lights, entities, first);
    draft.step(draft.bounds(), "Place lights");
}

/// Which of a flow's rooms owns a wall that two share changes as they move, so there any wall of the patch
/// will do.
bool mayHangOn(const Draft& draft, const ScatterPatch& patch, Point wall)
{
    return isRoomOfNode(draft, patch.owner.value_or(noRoom)) ? patch.area.contains(wall) : patch.holds(wall);
}

void scatterDecor(Draft& draft, const Mask& free, const Mask& wallsides, int chance)
{
    std::vector<Entity>& entities = draft.level.map.entities;
    Mask hung{draft.bounds().size()};
    for (const Entity& entity : entities) {
        hung[entity.at] = hung[entity.at] || entity[fields::mounted];
    }
    const WeightedChoice types{draft.prepared.definitions().decor, &DecorType::weight};
    const int first = countOf(entities);
    forEachPatch(draft, Stage::Decor, "decor", 4, [&](ScatterPatch& patch) {
        if (!patch.rng.percent(chance)) {
            return;
        }
        const DecorType* type = types.pick(patch.rng);
        for (int tries = type != nullptr ? 3 : 0; tries > 0; --tries) {
            const auto floor = patch.tryCell(free);
            const Point cell = floor.value_or(Point{}) - Point{0, type->mounted ? 1 : 0};
            const bool suits =
                floor
                && (type->mounted ? mayHangOn(draft, patch, cell) && draft.showsFace(cell) && !hung[cell]
                                  : static_cast<bool>(wallsides[cell]));
            if (suits) {
                entities.emplace_back(Entity{kinds::decor, cell, type->name})
                    .values.set(fields::mounted, type->mounted)
                    .set(fields::text, type->texts.empty() ? std::string{} : patch.rng.pick(type->texts));
                break;
            }
        }
    });
    draft.keptOut.takeBack(Scattered::Decor, entities, first);
    draft.step(draft.bounds(), "Scatter decor and signs");
}

void decorate(Draft& draft, const DecorSettings& settings)
{
    const Mask wallsides = wallsidesAmong(draft.freeFloor, draft.level);
    scatterLights(draft, draft.freeFloor, wallsides, settings.lightChance);
    scatterDecor(draft, draft.freeFloor, wallsides, settings.decorChance);
}

} // namespace

Pass floorsPass()
{
    return makePass(
        {.id = "floors", .summary = "Gives rooms floor styles of their own", .role = PassRole::Furnish},
        ParameterTable<FloorSettings>{ParameterGroup::Decor}.percent(
            "floor_variety", &FloorSettings::variety, "The chance that a room has a floor style of its own"),
        styleFloors);
}

Pass cracksPass()
{
    return makePass(
        {.id = "cracks", .summary = "Cracks walls, but never round a lock", .role = PassRole::Furnish},
        ParameterTable<CrackSettings>{ParameterGroup::Decor}.percent(
            "crack_chance", &CrackSettings::chance, "The chance of a cracked wall in each 4×4 cells"),
        crackWalls);
}

Pass decorPass()
{
    return makePass({.id = "decor", .summary = "Places lights, decor and signs", .role = PassRole::Furnish},
                    ParameterTable<DecorSettings>{ParameterGroup::Decor}
                        .percent("light_chance", &DecorSettings::lightChance,
                                 "The chance of a light in each 8×8 cells that have none painted")
                        .percent("decor_chance", &DecorSettings::decorChance,
                                 "The chance of decor or a sign in each 4×4 cells"),
                    decorate);
}

} // namespace mattock
