#include "model/exchange/tiled/tiled_game_parts.h"

#include "model/exchange/writing/writers.h"
#include "model/shapes/door_art.h"
#include "model/shapes/level_shapes.h"

#include <fmt/format.h>

namespace mattock {

namespace {

Rect pixelsOfCells(Rect cells, int side)
{
    return {cells.x * side, cells.y * side, cells.width * side, cells.height * side};
}

} // namespace

TiledGameParts::TiledGameParts(const MapExport& job, const Map& seen, WrittenMap& written)
    : m_size{seen.size()},
      m_side{job.spriteSize()},
      m_collision{collisionOf(job.level.map, job.level.tileSet)},
      m_obstacles{obstaclesOf(job.level.map, job.level.tileSet)},
      m_outlines{shadowOutlinesOf(seen, job.level.tileSet)},
      m_doorCells{doorCellsOf(seen)}
{
    constexpr std::size_t mostShapes = 500'000;
    std::size_t shapes = m_collision.size() + m_obstacles.size() + m_doorCells.size();
    for (const std::vector<Point>& corners : m_outlines) {
        shapes += corners.size();
    }
    m_hasTooManyShapes = shapes > mostShapes;
    if (m_hasTooManyShapes) {
        m_outlines.clear();
        m_doorCells.clear();
        addWarning(written, fmt::format("the map has over {} rectangles, doors and corners, so the layers "
                                        "'collision', 'obstacles', 'doors' and 'outlines' are empty; collide "
                                        "with the layer 'solid'",
                                        mostShapes));
    }
}

Grid<std::uint32_t> TiledGameParts::solidCells(std::uint32_t wall, std::uint32_t obstacle) const
{
    Grid<std::uint32_t> numbers{m_size};
    for (const Rect area : m_collision) {
        numbers.fill(area, wall);
    }
    for (const Rect area : m_obstacles) {
        numbers.fill(area, obstacle);
    }
    return numbers;
}

std::vector<TiledPart> TiledGameParts::doors(const std::vector<TiledDoor>& drawn, TiledValues& values) const
{
    return transformed(drawn, [&](const TiledDoor& door) {
        TiledPart object = tiledObject(values.nextId(), {}, doorObjectType,
                                       pixelsOfCells(Rect::at(door.at), m_side), door.shut);
        object.properties = {{"shut", static_cast<double>(door.shut)},
                             {"open", static_cast<double>(door.open)}};
        return object;
    });
}

std::vector<TiledPart> TiledGameParts::rectangles(const std::vector<Rect>& areas, std::string_view type,
                                                  TiledValues& values) const
{
    if (m_hasTooManyShapes) {
        return {};
    }
    return transformed(areas, [&](Rect area) {
        TiledPart object = tiledObject(values.nextId(), {}, type, pixelsOfCells(area, m_side));
        // Excalibur makes an actor of each, and would test it against the solid tiles in every frame.
        object.properties = {{"collisiontype", std::string{"PreventCollision"}}};
        return object;
    });
}

std::vector<TiledPart> TiledGameParts::collision(TiledValues& values) const
{
    return rectangles(m_collision, collisionObjectType, values);
}

std::vector<TiledPart> TiledGameParts::obstacles(TiledValues& values) const
{
    return rectangles(m_obstacles, obstacleObjectType, values);
}

/// They are polylines, since loaders cut a polygon into triangles and take it for something solid.
std::vector<TiledPart> TiledGameParts::outlines(TiledValues& values) const
{
    return transformed(m_outlines, [&](const std::vector<Point>& corners) {
        return tiledPolyline(values.nextId(), {}, outlineObjectType,
                             transformed(corners, [this](Point corner) { return corner * m_side; }));
    });
}

void addCollisionShape(TiledPart& tile, int side)
{
    tile.add("objectgroup")
        .set("name", std::string{})
        .set("x", 0)
        .set("y", 0)
        .set("visible", FieldValue{true})
        .set("opacity", 1)
        .set("draworder", "index")
        .children.push_back(tiledObject(1, {}, {}, {0, 0, side, side}));
}

} // namespace mattock
