#include "model/files/maps/level_file.h"

#include "model/files/maps/entity_json.h"
#include "model/files/maps/field_json.h"
#include "model/files/maps/map_art_json.h"
#include "model/files/maps/map_extras_json.h"
#include "model/files/maps/map_json.h"
#include "model/files/maps/pass_list_json.h"
#include "model/map/tile_effects.h"

#include <fmt/core.h>

namespace mattock {

namespace {

Tile readLegendEntry(const JsonNode& entry, char glyph, const Definitions& definitions)
{
    Tile tile{entry["tile"].name(), glyph, entry["walkable"].flag(), entry["opaque"].flag()};
    entry.read("step_damage", tile.stepDamage, 0, limits::statistic);
    entry.read("step_turns", tile.stepTurns, 1, mostStepTurns);
    entry.read("light_radius", tile.glow.radius, 0, limits::lightRadius);
    entry.read("light_color", tile.glow.color);
    entry.read("light_intensity", tile.glow.intensity, 0, limits::lightIntensity);
    entry.read("light_flicker", tile.glow.flicker, 0, 100);
    tile.fields = readFieldValues(entry, definitions, owners::tile);
    return tile;
}

JsonText writeLegendEntry(const Tile& tile)
{
    JsonObject entry;
    entry.add("tile", tile.name)
        .add("walkable", tile.walkable)
        .add("opaque", tile.opaque)
        .addIf(hurts(tile), "step_damage", tile.stepDamage)
        .addIf(tile.stepTurns > 1, "step_turns", tile.stepTurns);
    if (shines(tile.glow)) {
        entry.add("light_radius", tile.glow.radius)
            .add("light_color", tile.glow.color)
            .add("light_intensity", tile.glow.intensity)
            .add("light_flicker", tile.glow.flicker);
    }
    writeFieldValues(entry, tile.fields);
    return entry.line();
}

Legend readLegend(const JsonNode& node, const Definitions& definitions, TileSet& tiles)
{
    Legend legend;
    for (const auto& [key, entry] : node.members()) {
        Tile tile = readLegendEntry(entry, glyphFrom(key, node), definitions);
        if (const auto known = tiles.find(tile.name)) {
            const Tile& other = tiles[*known];
            const bool isRepeat = legend.contains(other.glyph) && legend.at(other.glyph) == *known;
            if (isRepeat && (other.walkable != tile.walkable || other.opaque != tile.opaque)) {
                node.fail(fmt::format("makes '{}' and '{}' both {}, but they behave differently; rename one",
                                      other.glyph, tile.glyph, tile.name));
            }
            tile.color = other.color;
        }
        legend[tile.glyph] = tiles.define(tile);
    }
    return legend;
}

JsonText writeRoom(const Room& room)
{
    JsonObject object;
    writeBounds(object, room.bounds);
    object.add("role", roomRoleNames[room.role])
        .addIf(!room.node.empty(), "node", room.node)
        .addIf(!room.piece.empty(), "piece", room.piece)
        .addIf(!room.piece.empty(), "orientation", room.orientation.code)
        .add("tags", JsonList::of(room.tags).line())
        .addIf(room.inside.has_value(), "inside", JsonText::orNull(room.inside));
    writeFieldValues(object, room.fields);
    return object.line();
}

void readMarker(const JsonNode& file, const EntityKind& kind, Map& map)
{
    // The marker is among the entities too where it has fields of its own.
    if (const auto node = file.find(kind->name); node && !map.find(kind)) {
        map.entities.push_back({.kind = kind, .at = readCell(*node, map.size())});
    }
}

} // namespace

Level readLevel(const JsonNode& file, const Definitions& definitions)
{
    file.expectFormat(levelFormat);
    Level level{.tileSet = definitions.tiles};
    if (const auto generator = file.find("generator")) {
        level.origin =
            Origin{(*generator)["id"].name(), (*generator)["version"].number(1, limits::statistic),
                   (*generator)["seed"].seed(), readParameters(*generator), readPasses(*generator)};
    }
    file.read("depth", level.depth, 1, limits::depth);
    file.read("theme", level.theme);
    file.read("ambient", level.ambient);
    level.map = readCells(file, readLegend(file["legend"], definitions, level.tileSet));
    for (const auto& [key, cells] :
         {std::pair{"width", level.map.size().width}, {"height", level.map.size().height}}) {
        if (const auto stated = file.find(key); stated && stated->number(1, limits::mapSide) != cells) {
            stated->reject(std::to_string(cells) + ", as the rows are");
        }
    }
    level.map.regions = readRegions(file, level.map.size(), definitions);
    level.map.fields = readFieldValues(file, definitions, owners::piece);
    for (const JsonNode& room : file.itemsOf("rooms")) {
        level.rooms.push_back(readRoom(room, readBounds(room, level.map.size()), definitions));
    }
    level.links = readLinks(file, level);
    level.joints = readJoints(file, level, definitions);
    level.map.entities = readEntities(file.itemsOf("entities"), level.map.bounds(), definitions);
    readMarker(file, kinds::start, level.map);
    readMarker(file, kinds::exit, level.map);
    level.map.sortEntities();
    return level;
}

JsonObject writeLevel(const Level& level)
{
    JsonObject file = JsonObject::document(levelFormat);
    if (const auto& origin = level.origin) {
        file.add("generator",
                 JsonObject{}
                     .add("id", origin->generator)
                     .add("version", origin->version)
                     .add("seed", origin->seed.text())
                     .add("parameters", writeValues(origin->parameters).line())
                     .addIf(!origin->passes.empty(), "passes", writePasses(origin->passes).block())
                     .block());
    }
    JsonObject legend;
    for (const TileId id : tilesUsedIn(level.map)) {
        const Tile& tile = level.tileSet[id];
        legend.add(std::string{tile.glyph}, writeLegendEntry(tile));
    }
    file.add("depth", level.depth)
        .add("width", level.map.size().width)
        .add("height", level.map.size().height)
        .addIf(!level.theme.empty(), "theme", level.theme)
        .add("ambient", level.ambient);
    writeFieldValues(file, level.map.fields);
    writeCells(file.add("legend", legend.block()), level.map, level.tileSet);

    // `start` and `exit` say all there is to say, unless a marker has fields or an id, or there are several
    // of its kind.
    const std::array markerCounts{std::pair{kinds::start, level.map.count(kinds::start)},
                                  std::pair{kinds::exit, level.map.count(kinds::exit)}};
    JsonList entities;
    for (const Entity& entity : level.map.entities) {
        if (!entity.fields.empty() || !entity.id.empty()
            || !contains(markerCounts, std::pair{entity.kind, 1})) {
            entities.add(writeEntity(entity));
        }
    }
    file.addIf(level.start().has_value(), "start", JsonText::orNull(level.start()))
        .addIf(level.exit().has_value(), "exit", JsonText::orNull(level.exit()))
        .add("rooms", JsonList::of(level.rooms, writeRoom).block())
        .addIf(!level.links.empty(), "links", writeLinks(level.links).block())
        .addIf(!level.joints.empty(), "joints", writeJoints(level.joints).block());
    writeRegions(file, level.map.regions);
    writeMapArt(file.add("entities", entities.block()), level.map.art);
    return file;
}

} // namespace mattock
