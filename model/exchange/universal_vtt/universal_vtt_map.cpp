#include "model/collections.h"
#include "model/exchange/reading/glossary.h"
#include "model/exchange/reading/shape_cells.h"
#include "model/exchange/universal_vtt/thin_walls.h"
#include "model/files/json/limit_checks.h"
#include "model/limits.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace mattock {

namespace {

QPointF pointIn(const JsonNode& node, QPointF origin = {})
{
    const auto bounded = [](double value) {
        return std::clamp<double>(value, -limits::mapSide, 2 * limits::mapSide);
    };
    return {bounded(node["x"].real() - origin.x()), bounded(node["y"].real() - origin.y())};
}

Point cellOf(QPointF position)
{
    return {static_cast<int>(std::floor(position.x())), static_cast<int>(std::floor(position.y()))};
}

/// Whether a wall is a loop along the grid's lines, and so parts whole cells of floor from rock.
bool isOutline(const QPolygonF& wall)
{
    const auto isOffGrid = [](QPointF from, QPointF to) {
        return to != QPointF{to.toPoint()} || (from.x() != to.x() && from.y() != to.y());
    };
    return !wall.empty() && wall.front() == wall.back()
           && std::ranges::adjacent_find(wall, isOffGrid) == wall.end();
}

std::vector<QPolygonF> linesIn(const JsonNode& file, std::string_view key, QPointF origin)
{
    std::vector<QPolygonF> lines;
    for (const JsonNode& line : file.itemsOf(key, limits::longList)) {
        std::ranges::transform(line.items(limits::longList), std::back_inserter(lines.emplace_back()),
                               [&](const JsonNode& point) { return pointIn(point, origin); });
    }
    return lines;
}

/// Returns whether it parts any cells.
bool drawLine(const QPolygonF& line, ThinWalls& walls)
{
    bool partsCells = false;
    for (qsizetype end = 1; end < line.size(); ++end) {
        partsCells = walls.drawWall({line[end - 1], line[end]}) || partsCells;
    }
    return partsCells;
}

struct Portal {
    QLineF line;
    TileId tile = TileId::Door;

    /// As Mattock writes a door: across the middle of a cell of its own.
    bool fillsCell() const
    {
        const Point cell = cellOf(line.center());
        return line.length() <= 1 && line.center() == QPointF{cell.x + 0.5, cell.y + 0.5};
    }
};

/// One that is not closed is a window, which stops a token but not its sight.
std::vector<Portal> portalsIn(const JsonNode& file, QPointF origin, const TileSet& tiles)
{
    std::vector<Portal> portals;
    for (const JsonNode& node : file.itemsOf("portals", limits::longList)) {
        std::vector<JsonNode> ends = node.itemsOf("bounds");
        ends = ends.empty() ? std::vector{node["position"]} : ends;
        bool isClosed = true;
        node.read("closed", isClosed);
        portals.push_back({{pointIn(ends.front(), origin), pointIn(ends.back(), origin)},
                           isClosed ? TileId::Door : tiles.find("bars").value_or(TileId::Floor)});
    }
    return portals;
}

void drawObjects(const std::vector<QPolygonF>& objects, Rect bounds, ThinWalls& walls,
                 const MapSource& source)
{
    int small = 0;
    for (const QPolygonF& object : objects) {
        const std::vector<Point> cells =
            object.isClosed() ? cellsInside(object, bounds) : std::vector<Point>{};
        for (const Point cell : cells) {
            walls.fillCell(cell);
        }
        small += cells.empty() && !drawLine(object, walls) ? 1 : 0;
    }
    if (small > 0) {
        source.warn(fmt::format("skipped {} too small to fill a cell", counted(small, "object")));
    }
}

/// `map` has its size and its lights. The lights move with their cells.
void buildWalls(const MapSource& source, const JsonNode& file, QPointF origin, Map& map)
{
    const std::vector<QPolygonF> lines = linesIn(file, "line_of_sight", origin);
    const std::vector<QPolygonF> objects = linesIn(file, "objects_line_of_sight", origin);
    const std::vector<Portal> portals = portalsIn(file, origin, source.content.tiles);
    const Size size = map.size();
    ThinWalls walls{size};
    for (const QPolygonF& line : lines) {
        drawLine(line, walls);
    }
    // Only Mattock lists secret doors, and only it means an outline along the border to leave floor open
    // there.
    const bool isOwn = file.find("secret_portals").has_value();
    const QRectF within =
        QRectF{0, 0, static_cast<double>(size.width), static_cast<double>(size.height)}.marginsAdded(
            QMarginsF{} + (isOwn ? 0.5 : -0.5));
    const auto isRock = [&within](const QPolygonF& line) {
        return isOutline(line) && within.contains(line.boundingRect());
    };
    if (!lines.empty() && objects.empty() && !walls.hasSharedWall() && std::ranges::all_of(lines, isRock)
        && std::ranges::all_of(portals, &Portal::fillsCell)) {
        Grid<TileId> tiles = walls.insideOutlines();
        const auto isInRock = [&tiles](const Entity& light) { return tiles[light.at] == TileId::Wall; };
        for (const Portal& portal : portals) {
            tiles.fill(Rect::at(cellOf(portal.line.center())), portal.tile);
        }
        // A light within a loop shows that it is a room, and no pillar.
        if (isOwn || std::ranges::none_of(map.entities, isInRock)) {
            map.tiles = std::move(tiles);
            return;
        }
    }
    drawObjects(objects, map.bounds(), walls, source);
    for (const Portal& portal : portals) {
        walls.drawPortal(portal.line, portal.tile);
    }
    for (const Entity& light : map.entities) {
        walls.markGround(light.at);
    }
    ThinWalls::Built built = walls.build(source.file);
    for (Entity& light : map.entities) {
        light.at = {built.columns[light.at.x], built.rows[light.at.y]};
    }
    map.floors = Grid<FloorStyle>{built.tiles.size()};
    map.tiles = std::move(built.tiles);
}

/// Reads `AARRGGBB`.
Color colorIn(const JsonNode& node, std::string_view key, Color usual)
{
    constexpr std::size_t digits = 6;
    std::string text;
    node.read(key, text);
    return Color::parse('#' + text.substr(text.size() > digits ? text.size() - digits : 0)).value_or(usual);
}

Entity lightIn(const JsonNode& node, QPointF origin, const Content& content)
{
    const auto rounded = [](double value, int least, int most) {
        return static_cast<int>(std::lround(std::clamp<double>(value, least, most)));
    };
    Entity light{.kind = kinds::light, .at = cellOf(pointIn(node["position"], origin))};
    Glow glow{rounded(node["range"].real(), 1, limits::lightRadius), colorIn(node, "color", Glow{}.color)};
    if (const auto intensity = node.find("intensity")) {
        glow.intensity = rounded(intensity->real() * 100, 0, limits::lightIntensity);
    }
    const auto type = std::ranges::find_if(
        content.lights, [&](const LightType& each) { return each.glow.color == glow.color; });
    if (type != content.lights.end()) {
        light.type = type->name;
        glow.flicker = type->glow.flicker;
    }
    setGlow(light, glow);
    return light;
}

} // namespace

std::vector<FoundMap> readUniversalVtt(const MapSource& source, const JsonNode& file)
{
    const JsonNode resolution = file["resolution"];
    const auto side = [&](std::string_view axis) {
        return static_cast<int>(std::ceil(
            std::clamp<double>(resolution["map_size"][axis].real(), 0, std::numeric_limits<int>::max())));
    };
    const Size size{side("x"), side("y")};
    checkMapSize(size, source.file);
    const QPointF origin = pointIn(resolution["map_origin"]);
    Level level{.tileSet = source.content.tiles, .map = {size, TileId::Floor}};
    for (const JsonNode& node : file.itemsOf("lights")) {
        if (Entity light = lightIn(node, origin, source.content); level.map.bounds().contains(light.at)) {
            level.map.entities.push_back(std::move(light));
        } else {
            source.warn("skipped a light that lies outside the map");
        }
    }
    buildWalls(source, file, origin, level.map);
    for (const JsonNode& portal : file.itemsOf("secret_portals", limits::longList)) {
        if (const Point cell = cellOf(pointIn(portal["position"], origin));
            level.map.bounds().contains(cell)) {
            Meaning::of(kinds::secret).paint(level.map, cell);
        }
    }
    if (const auto environment = file.find("environment")) {
        level.ambient = colorIn(*environment, "ambient_light", level.ambient);
    }
    return {{.level = std::move(level)}};
}

} // namespace mattock
