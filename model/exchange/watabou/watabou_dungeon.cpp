// The JSON of Watabou's One Page Dungeon lists floor, as rectangles. Each door is a rectangle of one cell
// too.

#include "model/collections.h"
#include "model/exchange/reading/glossary.h"
#include "model/exchange/reading/shape_cells.h"
#include "model/files/json/limit_checks.h"

#include <fmt/format.h>

namespace mattock {

namespace {

Point placeIn(const JsonNode& node)
{
    return cellsOf({node["x"].real(), node["y"].real(), 0, 0}).corner();
}

Rect rectangleIn(const JsonNode& node)
{
    return Rect::at(placeIn(node),
                    {node["w"].number(1, limits::mapSide), node["h"].number(1, limits::mapSide)});
}

/// The file has no levers or keys, so what is barred or locked is a plain door.
Sighting doorOfType(int type, std::optional<Meaning>& usual)
{
    const Meaning open{TileId::Floor};
    const Meaning shut{TileId::Door};
    const std::array<std::pair<std::string_view, Meaning>, 10> types{
        {{"opening", open},
         {"door", shut},
         {"archway", open},
         {"entrance", Meaning::of(kinds::start)},
         {"portcullis", shut},
         {"special door", shut},
         {"secret door", Meaning::of(kinds::secret)},
         {"barred door", shut},
         {"stairs down", Meaning::of(kinds::exit)},
         {"steps", open}}};
    Sighting sighting{std::to_string(type), fmt::format("door type {}", type)};
    if (type < countOf(types)) {
        usual = types.at(type).second;
        sighting.label += fmt::format(" ({})", types.at(type).first);
    }
    return sighting;
}

void digRectangle(const JsonNode& node, Point origin, Level& level)
{
    const Rect floor = rectangleIn(node).moved(origin * -1);
    bool isRound = false;
    node.read("rotunda", isRound);
    if (isRound) {
        for (const Point cell :
             cellsInside(ellipseIn(QRect{floor.x, floor.y, floor.width, floor.height}), floor)) {
            level.map.tiles[cell] = TileId::Floor;
        }
    } else {
        level.map.tiles.fill(floor, TileId::Floor);
    }
    if (floor.width > 1 && floor.height > 1) {
        level.rooms.push_back({.bounds = floor.grown(1), .inside = floor.centre()});
    }
}

void wallIn(Map& map)
{
    for (const Point cell : map.bounds()) {
        const auto isFloor = [&](Point step) {
            return map.tiles.valueOr(cell + step, TileId::Void) == TileId::Floor;
        };
        if (map.tiles[cell] == TileId::Void && std::ranges::any_of(eightSteps, isFloor)) {
            map.tiles[cell] = TileId::Wall;
        }
    }
}

} // namespace

std::vector<FoundMap> readWatabouDungeon(const MapSource& source, const JsonNode& file)
{
    Rect bounds;
    for (const JsonNode& node : file["rects"].items()) {
        bounds = bounds.united(rectangleIn(node).grown(1));
    }
    checkMapSize(bounds.size(), source.file);
    FoundMap found{.level = {.tileSet = source.content.tiles, .map = {bounds.size(), TileId::Void}}};
    Map& map = found.level.map;
    for (const JsonNode& node : file["rects"].items()) {
        digRectangle(node, bounds.corner(), found.level);
    }
    wallIn(map);
    const auto cellIn = [&bounds](const JsonNode& node) {
        if (!bounds.contains(placeIn(node))) {
            node.fail("lies outside the dungeon's rooms");
        }
        return placeIn(node) - bounds.corner();
    };
    for (const JsonNode& node : file.itemsOf("water")) {
        // A pool is drawn as a square, even where it overlaps a round room's wall.
        if (const Point cell = placeIn(node) - bounds.corner();
            map.tiles.valueOr(cell, TileId::Void) == TileId::Floor) {
            map.tiles[cell] = TileId::Water;
        }
    }
    const Glossary glossary{source, "watabou"};
    for (const JsonNode& node : file["doors"].items()) {
        std::optional<Meaning> usual;
        const Sighting door = doorOfType(node["type"].number(0, limits::statistic), usual);
        glossary.settle(door, glossary.find(door.from, usual)).paint(map, cellIn(node));
    }
    for (const JsonNode& note : file.itemsOf("notes")) {
        std::string mark;
        note.read("ref", mark);
        map.regions.push_back({mark.empty() ? "note" : "note " + mark,
                               Rect::at(cellIn(note["pos"])),
                               {{"text", note["text"].text()}}});
    }
    if (const int columns = countOf(file.itemsOf("columns")); columns > 0) {
        source.warn(fmt::format("skipped {}, since each stands between cells", counted(columns, "column")));
    }
    if (const auto story = file.find("story")) {
        map.fields["story"] = story->text();
    }
    file.read("title", found.name);
    return {std::move(found)};
}

} // namespace mattock
