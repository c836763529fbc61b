#include "model/formats/content_files.h"

#include "model/formats/map_json.h"

#include <fmt/core.h>

namespace mattock {

namespace {

void readTile(const JsonNode& node, TileSet& tiles)
{
    const Tile tile{node["name"].name(), glyphFrom(node["glyph"].text(), node), node["walkable"].flag(),
                    node["opaque"].flag(), node["color"].color()};
    if (const auto other = tiles.findGlyph(tile.glyph); other && tiles[*other].name != tile.name) {
        node.fail(fmt::format("has the glyph '{}', which {} has already", tile.glyph, tiles[*other].name));
    }
    const TileSet builtIn;
    if (const auto id = builtIn.find(tile.name); id && builtIn[*id].walkable != tile.walkable) {
        node.fail(fmt::format(
            "changes whether {} is walkable, which generators rely on; add a new tile instead", tile.name));
    }
    tiles.define(tile);
}

MonsterType readMonster(const JsonNode& node)
{
    MonsterType monster{node["name"].name(), node["health"].number(1, limits::statistic),
                        node["strength"].number(0, limits::statistic)};
    node.read("points", monster.points, 0, limits::statistic);
    node.read("sight", monster.sight, 0, limits::lightRadius);
    node.read("drops", monster.drops);
    node.read("drop_chance", monster.dropChance, 0, 100);
    return monster;
}

ItemType readItem(const JsonNode& node)
{
    ItemType item{node["name"].name()};
    for (const JsonNode& slot : node.itemsOf("slots")) {
        item.slots.push_back(slot.choice(slotNames));
    }
    node.read("damage", item.damage, 0, limits::statistic);
    node.read("armour", item.armour, 0, limits::statistic);
    node.read("heals", item.heals, 0, limits::statistic);
    node.read("gold", item.gold, 0, limits::statistic);
    readGlow(node, item.glow);
    return item;
}

LightType readLight(const JsonNode& node)
{
    LightType light{node["name"].name()};
    readGlow(node, light.glow);
    light.glow.radius = node["radius"].number(1, limits::lightRadius);
    node.read("weight", light.weight, 0, limits::weight);
    return light;
}

DecorType readDecor(const JsonNode& node)
{
    DecorType decor{node["name"].name()};
    node.read("mounted", decor.mounted);
    node.read("weight", decor.weight, 0, limits::weight);
    node.read("texts", decor.texts);
    return decor;
}

Table readTable(const JsonNode& node)
{
    Table table{node["name"].name()};
    for (const JsonNode& line : node["entries"].items()) {
        TableEntry entry{.type = line["type"].name(), .depths = readDepths(line)};
        line.read("weight", entry.weight, 0, limits::weight);
        line.read("terrains", entry.terrains);
        line.read("min_count", entry.minCount, 1, limits::statistic);
        entry.maxCount = entry.minCount;
        line.read("max_count", entry.maxCount, entry.minCount, limits::statistic);
        table.entries.push_back(std::move(entry));
    }
    return table;
}

void readRules(const JsonNode& node, RuleSettings& rules)
{
    node.read("player_health", rules.playerHealth, 1, limits::statistic);
    node.read("player_strength", rules.playerStrength, 0, limits::statistic);
    node.read("loadout", rules.loadout);
    node.read("bag_size", rules.bagSize, 1, 1000);
    node.read("seen_threshold", rules.seenThreshold, 0, 99);
    node.read("growth_per_depth", rules.growthPerDepth, 0, 1000);
    node.read("memory_turns", rules.memoryTurns, 1, 1000);
    node.read("rest_turns", rules.restTurns, 0, 1000);
    if (const auto light = node.find("bare_light")) {
        readGlow(*light, rules.bareGlow);
        light->read("radius", rules.bareGlow.radius, 1, limits::lightRadius);
    }
}

template <class T>
void readList(const JsonNode& file, std::string_view key, std::vector<T>& list, T (*readOne)(const JsonNode&))
{
    for (const JsonNode& node : file.itemsOf(key)) {
        T item = readOne(node);
        if (findNamed(list, item.name) != nullptr) {
            node.fail(fmt::format("repeats the name '{}'", item.name));
        }
        list.push_back(std::move(item));
    }
}

} // namespace

Content readContent(const std::vector<JsonNode>& files)
{
    Content content;
    for (const JsonNode& file : files) {
        file.expectFormat("mattock-content");
        for (const JsonNode& tile : file.itemsOf("tiles")) {
            readTile(tile, content.tiles);
        }
        readList(file, "monsters", content.monsters, readMonster);
        readList(file, "items", content.items, readItem);
        readList(file, "lights", content.lights, readLight);
        readList(file, "decor", content.decor, readDecor);
        readList(file, "encounters", content.encounters, readTable);
        readList(file, "loot", content.loot, readTable);
        if (const auto rules = file.find("rules")) {
            readRules(*rules, content.rules);
        }
    }
    return content;
}

} // namespace mattock
