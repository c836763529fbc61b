#pragma once

#include "model/exchange/tiled/tiled_art_parts.h"
#include "model/exchange/tiled/tiled_values.h"

namespace mattock {

// The layers that a level has only for games. Each loader collides with something else, and none with two of
// these: Phaser with tiles that have `collides` or a shape, Excalibur with a shown layer of tiles that has
// `solid`, and STI with a layer that has `collidable`.

/// Works them out, and makes their objects.
class TiledGameParts {
public:
    /// `seen` is the job's map as it is shown. Shapes that would make the file too large are left out, with a
    /// warning.
    TiledGameParts(const MapExport& job, const Map& seen, WrittenMap& written);

    /// `wall` on the cells that collide, and `obstacle` on any others that stop a walker.
    Grid<std::uint32_t> solidCells(std::uint32_t wall, std::uint32_t obstacle) const;
    const std::vector<Point>& doorCells() const { return m_doorCells; }

    // `values` gives out the ids.
    std::vector<TiledPart> doors(const std::vector<TiledDoor>& drawn, TiledValues& values) const;
    std::vector<TiledPart> collision(TiledValues& values) const;
    std::vector<TiledPart> obstacles(TiledValues& values) const;
    std::vector<TiledPart> outlines(TiledValues& values) const;

private:
    std::vector<TiledPart> rectangles(const std::vector<Rect>& areas, std::string_view type,
                                      TiledValues& values) const;

    Size m_size;
    int m_side;
    std::vector<Rect> m_collision;
    std::vector<Rect> m_obstacles;
    std::vector<std::vector<Point>> m_outlines;
    std::vector<Point> m_doorCells;
    bool m_hasTooManyShapes = false;
};

// The types of those objects.
inline constexpr std::string_view doorObjectType = "door";
inline constexpr std::string_view collisionObjectType = "collision";
inline constexpr std::string_view obstacleObjectType = "obstacle";
inline constexpr std::string_view outlineObjectType = "outline";

/// Gives a tile a collision shape that fills it.
void addCollisionShape(TiledPart& tile, int side);

} // namespace mattock
