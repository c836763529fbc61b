#include "model/formats/limit_checks.h"
#include "model/formats/maps/glossary.h"
#include "model/limits.h"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace mattock {

namespace {

using Wall = std::vector<QPointF>;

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
bool isOutline(const Wall& wall)
{
    const auto isOffGrid = [](QPointF from, QPointF to) {
        return to != QPointF{to.toPoint()} || (from.x() != to.x() && from.y() != to.y());
    };
    return !wall.empty() && wall.front() == wall.back()
           && std::ranges::adjacent_find(wall, isOffGrid) == wall.end();
}

/// Floor is what an odd number of outlines lie round.
void fillOutlines(const std::vector<Wall>& walls, Grid<TileId>& tiles)
{
    Mask crossings{tiles.size()};
    for (const Wall& wall : walls) {
        for (std::size_t end = 1; end < wall.size(); ++end) {
            const Point from = cellOf(wall[end - 1]);
            const Point to = cellOf(wall[end]);
            const Rect side{std::max(from.x, 0), std::min(from.y, to.y), 1, std::abs(to.y - from.y)};
            for (const Point cell : side.intersected(tiles.bounds())) {
                crossings[cell] = !crossings[cell];
            }
        }
    }
    bool isInside = false;
    for (const Point cell : tiles.bounds()) {
        isInside = (isInside && cell.x > 0) != static_cast<bool>(crossings[cell]);
        tiles[cell] = isInside ? TileId::Floor : TileId::Wall;
    }
}

/// Takes the cells that a wall runs through.
void trace(const Wall& wall, Grid<TileId>& tiles)
{
    for (std::size_t end = 1; end < wall.size(); ++end) {
        const QLineF line{wall[end - 1], wall[end]};
        const int steps = 1 + static_cast<int>(line.length() * 4);
        for (int step = 0; step <= steps; ++step) {
            const Point cell = cellOf(line.pointAt(static_cast<double>(step) / steps));
            tiles.fill(Rect::at({cell.x == tiles.width() ? cell.x - 1 : cell.x,
                                 cell.y == tiles.height() ? cell.y - 1 : cell.y}),
                       TileId::Wall);
        }
    }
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
    Entity light{.kind = EntityKind::Light, .at = cellOf(pointIn(node["position"], origin))};
    light.glow = {rounded(node["range"].real(), 1, limits::lightRadius),
                  colorIn(node, "color", light.glow.color)};
    if (const auto intensity = node.find("intensity")) {
        light.glow.intensity = rounded(intensity->real() * 100, 0, limits::lightIntensity);
    }
    const auto type = std::ranges::find_if(
        content.lights, [&](const LightType& each) { return each.glow.color == light.glow.color; });
    if (type != content.lights.end()) {
        light.type = type->name;
        light.glow.flicker = type->glow.flicker;
    }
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
    std::vector<Wall> walls;
    for (const JsonNode& line : file.itemsOf("line_of_sight", limits::longList)) {
        std::ranges::transform(line.items(limits::longList), std::back_inserter(walls.emplace_back()),
                               [&](const JsonNode& point) { return pointIn(point, origin); });
    }
    Level level{.tileSet = source.content.tiles, .map = {size, TileId::Floor}};
    if (!walls.empty() && std::ranges::all_of(walls, isOutline)) {
        fillOutlines(walls, level.map.tiles);
    } else {
        source.warn("its walls are lines between cells, so each cell that one runs through was made a wall");
        for (const Wall& wall : walls) {
            trace(wall, level.map.tiles);
        }
    }
    for (const JsonNode& portal : file.itemsOf("portals", limits::longList)) {
        bool isClosed = true;
        portal.read("closed", isClosed);
        level.map.tiles.fill(Rect::at(cellOf(pointIn(portal["position"], origin))),
                             isClosed ? TileId::Door : level.tileSet.find("bars").value_or(TileId::Floor));
    }
    for (const JsonNode& portal : file.itemsOf("secret_portals", limits::longList)) {
        if (const Point cell = cellOf(pointIn(portal["position"], origin));
            level.map.bounds().contains(cell)) {
            Meaning::of(EntityKind::Secret).paint(level.map, cell);
        }
    }
    for (const JsonNode& node : file.itemsOf("lights")) {
        if (Entity light = lightIn(node, origin, source.content); level.map.bounds().contains(light.at)) {
            level.map.entities.push_back(std::move(light));
        } else {
            source.warn("skipped a light that lies outside the map");
        }
    }
    if (const auto environment = file.find("environment")) {
        level.ambient = colorIn(*environment, "ambient_light", level.ambient);
    }
    return {{.level = std::move(level)}};
}

} // namespace mattock
