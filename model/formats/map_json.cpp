#include "model/formats/map_json.h"

#include "model/formats/map_extras_json.h"
#include "model/formats/storage/text_decoding.h"
#include "model/level/spawning.h"

#include <fmt/core.h>

namespace mattock {

namespace {

/// Reads rows of text, all of one length, into a grid.
template <class T, class Decode>
Grid<T> readRows(const JsonNode& node, Decode decode)
{
    const std::vector<JsonNode> rows = node.items();
    const Size size{rows.empty() ? 0 : countOf(rows.front().text()), countOf(rows)};
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > limits::mapSide) {
        node.fail(fmt::format("make a map of {}×{} cells; each side must be from 1 to {}", size.width,
                              size.height, limits::mapSide));
    }
    Grid<T> grid{size};
    for (int y = 0; y < size.height; ++y) {
        const std::string row = rows[y].text();
        for (int x = 0; x < std::min(size.width, countOf(row)); ++x) {
            const std::optional<T> value = decode(row[x]);
            if (!value) {
                const std::string_view glyph = firstLetterOf(std::string_view{row}.substr(x)).utf8;
                rows[y].fail(fmt::format("has the unknown glyph '{}' at cell {},{}", glyph, x, y));
            }
            grid[{x, y}] = *value;
        }
        if (countOf(row) != size.width) {
            rows[y].fail(fmt::format("is {} cells long, but the first row is {}", row.size(), size.width));
        }
    }
    return grid;
}

template <class T, class Encode>
JsonText writeRows(const Grid<T>& grid, Encode encode)
{
    JsonList rows;
    std::string row(grid.width(), ' ');
    for (int y = 0; y < grid.height(); ++y) {
        std::ranges::transform(grid.cells().subspan(y * row.size(), row.size()), row.begin(), encode);
        rows.add(row);
    }
    return rows.block();
}

void readGlow(const JsonNode& node, Glow& glow)
{
    // A radius out of range still opens, so that a check can lead the designer to the light.
    node.read("radius", glow.radius, -limits::statistic, limits::statistic);
    node.read("color", glow.color);
    node.read("intensity", glow.intensity, 0, limits::lightIntensity);
    node.read("flicker", glow.flicker, 0, 100);
}

/// A monster with all three numbers is settled. One with fewer takes the rest from its type.
void readStats(const JsonNode& node, Entity& entity)
{
    const auto numberAt = [&node](std::string_view key) {
        const auto number = node.find(key);
        return number ? std::optional{number->number(0, limits::statistic)} : std::nullopt;
    };
    GivenStats given{numberAt("health"), numberAt("strength"), numberAt("points")};
    if (given.health == 0) {
        given = {.strength = given.strength == 0 ? std::nullopt : given.strength,
                 .points = given.points == 0 ? std::nullopt : given.points};
    }
    if (given.health && given.strength && given.points) {
        entity.stats = {*given.health, *given.strength, *given.points};
    } else {
        entity.given = given;
    }
}

/// Reads the keys that only some kinds have, and returns them. On any other kind they are a user's own.
std::vector<std::string_view> readKindsOwn(const JsonNode& node, Entity& entity)
{
    if (entity.kind == EntityKind::Joint) {
        if (const auto way = node.find("way")) {
            entity.use.way = way->choice(jointWayNames);
        }
        node.read("required", entity.use.required);
        return {"way", "required"};
    }
    if (const auto wide = node.find("wide"); wide && wide->isFlag() && standsOnDoor(entity.kind)) {
        entity.wide = wide->flag();
        return {"wide"};
    }
    if (const auto facing = node.find("facing"); facing && facing->isText() && entity.mounted) {
        entity.facing = compassNames.find(facing->text());
    }
    return entity.facing ? std::vector<std::string_view>{"facing"} : std::vector<std::string_view>{};
}

} // namespace

char glyphFrom(const std::string& text, const JsonNode& node)
{
    if (text.size() != 1 || text.front() < ' ' || text.front() > '~') {
        node.fail(fmt::format("has the glyph '{}'; a glyph is one printable ASCII character", text));
    }
    return text.front();
}

Map readCells(const JsonNode& node, const Legend& legend)
{
    std::array<std::optional<TileId>, 256> byGlyph;
    for (const auto& [glyph, tile] : legend) {
        byGlyph.at(static_cast<unsigned char>(glyph)) = tile;
    }
    Map map;
    map.tiles = readRows<TileId>(node["rows"], [&](unsigned char glyph) { return byGlyph[glyph]; });
    map.floors = Grid<FloorStyle>{map.size()};
    if (const auto floors = node.find("floors")) {
        map.floors = readRows<FloorStyle>(*floors, [](char digit) {
            const bool known = digit >= '0' && digit <= '0' + static_cast<int>(FloorStyle::Threshold);
            return known ? std::optional{static_cast<FloorStyle>(digit - '0')} : std::nullopt;
        });
        if (map.floors.size() != map.size()) {
            floors->fail("must have the same size as the rows");
        }
    }
    return map;
}

void writeCells(JsonObject& object, const Map& map, const TileSet& tiles)
{
    object.add("rows", writeRows(map.tiles, [&](TileId id) { return tiles[id].glyph; }));
    if (hasFloorStyles(map)) {
        object.add("floors", writeRows(map.floors, [](FloorStyle style) {
                       return static_cast<char>('0' + static_cast<int>(style));
                   }));
    }
}

Entity readEntity(const JsonNode& node, Rect bounds, const Content& content)
{
    std::string type;
    node.read("type", type);
    Entity entity = entityOfType(node["kind"].choice(entityKindNames), std::move(type), content);
    entity.at = readPosition(node, bounds.size());
    node.read("table", entity.table);
    readStats(node, entity);
    node.read("giant", entity.stats.giant);
    node.read("count", entity.count, 1, limits::statistic);
    node.read("level", entity.level, 1, limits::effectLevel);
    if (const auto variant = node.find("variant")) {
        entity.variant = Variant{(*variant)["name"].name(), (*variant)["tint"].color()};
    }
    node.read("key", entity.key, 0, limits::statistic);
    node.read("mounted", entity.mounted);
    node.read("text", entity.text);
    readGlow(node, entity.glow);
    entity.odds = readOdds(node);
    entity.fields = readFieldValues(node, content);
    std::vector<std::string_view> known = readKindsOwn(node, entity);
    known.insert(known.end(),
                 {"kind",         "type",   "x",       "y",         "table",   "health", "strength",
                  "points",       "giant",  "variant", "count",     "level",   "key",    "mounted",
                  "text",         "radius", "color",   "intensity", "flicker", "chance", "chance_from",
                  "chance_group", "fields"});
    entity.unknown = node.unknownFields(known);
    return entity;
}

JsonText writeEntity(const Entity& entity)
{
    JsonObject object;
    object.add("kind", entityKindNames[entity.kind])
        .addIf(!entity.type.empty(), "type", entity.type)
        .addIf(!entity.table.empty(), "table", entity.table)
        .add("x", entity.at.x)
        .add("y", entity.at.y);
    const MonsterStats& stats = entity.stats;
    if (stats.health > 0) {
        object.add("health", stats.health).add("strength", stats.strength).add("points", stats.points);
    }
    for (const auto& [key, number] : {std::pair{"health", entity.given.health},
                                      {"strength", entity.given.strength},
                                      {"points", entity.given.points}}) {
        if (number) {
            object.add(key, *number);
        }
    }
    if (const auto& variant = entity.variant) {
        object.add("variant", JsonObject{}.add("name", variant->name).add("tint", variant->tint).line());
    }
    if (const Glow& glow = entity.glow; entity.kind == EntityKind::Light) {
        object.add("radius", glow.radius)
            .add("color", glow.color)
            .add("intensity", glow.intensity)
            .add("flicker", glow.flicker);
    }
    object.addIf(stats.health > 0 || stats.giant, "giant", stats.giant)
        .addIf(entity.kind == EntityKind::Item && !entity.type.empty(), "count", entity.count)
        .addIf(entity.level != 1, "level", entity.level)
        .addIf(isLinked(entity.kind), "key", entity.key)
        .addIf(entity.wide, "wide", true)
        .addIf(entity.kind == EntityKind::Joint, "way", jointWayNames[entity.use.way])
        .addIf(entity.kind == EntityKind::Joint, "required", entity.use.required)
        .addIf(entity.mounted, "mounted", true)
        .addIf(entity.facing.has_value(), "facing", compassNames[entity.facing.value_or(Side::Down)])
        .addIf(!entity.text.empty(), "text", entity.text);
    writeOdds(object, entity.odds);
    writeFieldValues(object, entity.fields);
    return object.addUnknown(entity.unknown).line();
}

DepthRange readDepths(const JsonNode& node)
{
    DepthRange depths;
    node.read("min_depth", depths.min, 1, limits::depth);
    if (const auto max = node.find("max_depth")) {
        depths.max = max->number(depths.min, limits::depth);
    }
    return depths;
}

ParameterValues readParameters(const JsonNode& node)
{
    ParameterValues values;
    const auto parameters = node.find("parameters");
    if (!parameters) {
        return values;
    }
    for (const auto& [name, value] : parameters->members()) {
        if (value.isText() || name.ends_with("_seed")) {
            values[name] = value.seedText();
        } else if (value.isFlag()) {
            values[name] = value.flag();
        } else {
            values[name] = value.number(-limits::statistic, limits::statistic);
        }
    }
    return values;
}

JsonText writeParameter(const ParameterValue& value)
{
    return JsonText::of(value);
}

JsonObject writeParameters(const ParameterValues& values)
{
    JsonObject object;
    for (const auto& [name, value] : values) {
        object.add(name, writeParameter(value));
    }
    return object;
}

} // namespace mattock
