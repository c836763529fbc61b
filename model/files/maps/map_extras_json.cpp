#include "model/files/maps/map_extras_json.h"

#include "model/collections.h"
#include "model/files/maps/field_json.h"
#include "model/limits.h"

#include <fmt/core.h>

#include <algorithm>

namespace mattock {

FieldValues readFieldValues(const JsonNode& node, const Definitions& definitions, std::string_view owner)
{
    FieldValues values = readPlainValues(node);
    definitions.conform(values, owner);
    return values;
}

void writeFieldValues(JsonObject& object, const FieldValues& values)
{
    if (!values.empty()) {
        object.add("fields", writeValues(values).line());
    }
}

std::vector<Scattered> readNoScatter(const JsonNode& node)
{
    return transformed(node.itemsOf("no_scatter"),
                       [](const JsonNode& name) { return name.choice(scatteredNames); });
}

void writeNoScatter(JsonObject& object, const std::vector<Scattered>& keptOut)
{
    object.addIf(!keptOut.empty(), "no_scatter",
                 JsonList::of(keptOut, [](Scattered each) { return scatteredNames[each]; }).line());
}

Odds readOdds(const JsonNode& node)
{
    Odds odds;
    node.read("chance", odds.percent, 0, rollSides);
    node.read("chance_from", odds.from, 0, std::min(rollSides - 1, rollSides - odds.percent));
    node.read("chance_group", odds.group, 0, limits::statistic);
    return odds;
}

void writeOdds(JsonObject& object, const Odds& odds)
{
    if (odds != Odds{}) {
        object.add("chance", odds.percent)
            .addIf(odds.from != 0, "chance_from", odds.from)
            .addIf(odds.group != noGroup, "chance_group", odds.group);
    }
}

Point readPosition(const JsonNode& node, Size size)
{
    return {node["x"].number(0, size.width - 1), node["y"].number(0, size.height - 1)};
}

Rect readBounds(const JsonNode& node, Size size)
{
    const Point corner = readPosition(node, size);
    return Rect::at(corner, {node["width"].number(1, size.width - corner.x),
                             node["height"].number(1, size.height - corner.y)});
}

void writeBounds(JsonObject& object, Rect bounds)
{
    object.add("x", bounds.x).add("y", bounds.y).add("width", bounds.width).add("height", bounds.height);
}

TileId readTileName(const JsonNode& node, const TileSet& tiles)
{
    const auto id = tiles.find(node.text());
    if (!id) {
        node.reject("a tile in content/tiles.json");
    }
    return *id;
}

Chance readChance(const JsonNode& node, const TileSet& tiles)
{
    Chance chance{.otherwise = readTileName(node["else"], tiles)};
    int left = rollSides;
    for (const JsonNode& outcome : node["outcomes"].items()) {
        chance.outcomes.push_back({readTileName(outcome["tile"], tiles), outcome["chance"].number(0, left)});
        left -= chance.outcomes.back().percent;
    }
    node.read("group", chance.group, 0, limits::statistic);
    return chance;
}

JsonText writeOutcomes(const Chance& chance, const TileSet& tiles)
{
    const auto write = [&tiles](Chance::Outcome outcome) {
        return JsonObject{}.add("tile", tiles[outcome.tile].name).add("chance", outcome.percent).line();
    };
    return JsonList::of(chance.outcomes, write).line();
}

void readChances(const JsonNode& node, const TileSet& tiles, Map& map)
{
    std::map<Point, Chance> byCell;
    for (const JsonNode& entry : node.itemsOf("chances")) {
        const Chance chance = readChance(entry, tiles);
        for (const JsonNode& cell : entry["cells"].items()) {
            if (!byCell.try_emplace(readCell(cell, map.size()), chance).second) {
                cell.fail("has a chance already; a cell can have only one");
            }
            if (byCell.size() > limits::entities) {
                cell.fail(fmt::format("is past the limit of {} chance cells", limits::entities));
            }
        }
    }
    for (auto& [cell, chance] : byCell) {
        map.setChance(cell, std::move(chance));
    }
}

void writeChances(JsonObject& object, const Map& map, const TileSet& tiles)
{
    using Sort = std::pair<Chance, JsonList>;
    std::vector<Sort> sorts;
    for (const ChanceCell& cell : map.chances) {
        const auto known = std::ranges::find(sorts, cell.chance, &Sort::first);
        (known != sorts.end() ? *known : sorts.emplace_back(cell.chance, JsonList{})).second.add(cell.at);
    }
    JsonList list;
    for (const auto& [chance, cells] : sorts) {
        list.add(JsonObject{}
                     .add("outcomes", writeOutcomes(chance, tiles))
                     .add("else", tiles[chance.otherwise].name)
                     .addIf(chance.group != noGroup, "group", chance.group)
                     .add("cells", cells.line())
                     .line());
    }
    object.addIf(!sorts.empty(), "chances", list.block());
}

std::vector<NamedRegion> readRegions(const JsonNode& node, Size size, const Definitions& definitions)
{
    return transformed(node.itemsOf("regions"), [&](const JsonNode& entry) {
        return NamedRegion{
            entry["name"].name(), readBounds(entry, size),
            readFieldValues(entry, definitions, owners::region), readNoScatter(entry),
            entry.unknownFields({"name", "x", "y", "width", "height", "fields", "no_scatter"})};
    });
}

void writeRegions(JsonObject& object, const std::vector<NamedRegion>& regions)
{
    JsonList list;
    for (const NamedRegion& region : regions) {
        JsonObject entry;
        writeBounds(entry.add("name", region.name), region.bounds);
        writeFieldValues(entry, region.fields);
        writeNoScatter(entry, region.noScatter);
        list.add(entry.addUnknown(region.unknown).line());
    }
    object.addIf(!regions.empty(), "regions", list.block());
}

Room readRoom(const JsonNode& node, Rect bounds, const Definitions& definitions)
{
    Room room{.bounds = bounds, .fields = readFieldValues(node, definitions, owners::piece)};
    node.read("role", room.role, [](const JsonNode& role) { return role.choice(roomRoleNames); });
    node.read("node", room.node);
    node.read("piece", room.piece);
    node.read("orientation", room.orientation.code, 0, Orientation::count - 1);
    node.read("tags", room.tags);
    if (const auto inside = node.find("inside")) {
        const Point cell = readCell(*inside, {limits::mapSide, limits::mapSide});
        room.inside = bounds.contains(cell) ? std::optional{cell} : std::nullopt;
    }
    return room;
}

std::vector<Link> readLinks(const JsonNode& node, const Level& level)
{
    const int lastRoom = countOf(level.rooms) - 1;
    const auto cellIn = [&level](const JsonNode& cell) { return readCell(cell, level.map.size()); };
    return transformed(node.itemsOf("links"), [&](const JsonNode& entry) {
        Link link{entry["from"].number(0, lastRoom), entry["to"].number(0, lastRoom),
                  transformed(entry["cells"].items(), cellIn)};
        entry.read("piece", link.piece);
        return link;
    });
}

JsonList writeLinks(const std::vector<Link>& links)
{
    return JsonList::of(links, [](const Link& link) {
        return JsonObject{}
            .add("from", link.from)
            .add("to", link.to)
            .addIf(!link.piece.empty(), "piece", link.piece)
            .add("cells", JsonList::of(link.cells).line())
            .line();
    });
}

std::vector<UsedJoint> readJoints(const JsonNode& node, const Level& level, const Definitions& definitions)
{
    return transformed(node.itemsOf("joints"), [&](const JsonNode& entry) {
        UsedJoint joint{.room = entry["room"].number(0, countOf(level.rooms) - 1),
                        .cells = readBounds(entry, level.map.size()),
                        .fields = readFieldValues(entry, definitions, kinds::joint->name)};
        entry.read("name", joint.name);
        return joint;
    });
}

JsonList writeJoints(const std::vector<UsedJoint>& joints)
{
    return JsonList::of(joints, [](const UsedJoint& joint) {
        JsonObject object;
        writeBounds(object.add("room", joint.room), joint.cells);
        writeFieldValues(object.add("name", joint.name), joint.fields);
        return object.line();
    });
}

Point readCell(const JsonNode& node, Size size)
{
    const std::vector<JsonNode> cell = node.items();
    node.expect(cell.size() == 2, "a cell, such as [1, 1]");
    return {cell[0].number(0, size.width - 1), cell[1].number(0, size.height - 1)};
}

} // namespace mattock
