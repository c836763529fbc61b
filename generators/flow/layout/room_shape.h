#pragma once

#include "generators/core/prepared_project.h"

#include <memory>
#include <span>

namespace mattock {

/// What stands on a cell of the plane, as counts: walls in the lowest bits, then cells that a room has to
/// itself, then doors and hallways.
using Claim = std::uint16_t;

namespace claims {
inline constexpr Claim wall = 0x0001;
inline constexpr Claim own = 0x0100;
inline constexpr Claim passage = 0x1000;
inline constexpr Claim anyPassage = 0xf000;
inline constexpr Claim allButWalls = 0xff00;
inline constexpr Claim all = 0xffff;
} // namespace claims

/// One place for a door: a painted joint, or one cell of a door place.
struct Port {
    int joint = 0;
    Side side = Side::Up;
    Rect mouth;
    /// Its cells with the wall on either hand, in which no other way may lie.
    Rect frame;
    /// The room's own walls stand before it, or close beside that.
    bool isRecessed = false;
};

/// What the search must know of a shape's cells.
struct Footprint {
    Grid<Claim> claims;
    /// For each cell, the claims of others that it cannot bear.
    Grid<Claim> bars;
    /// Clockwise round the outline.
    std::vector<Port> ports;
};

/// A room as it may be laid: a piece turned one way, or something to dig.
class RoomShape {
public:
    explicit RoomShape(Pose pose) : m_pose{pose}, m_size{pose.size()} {}
    RoomShape(Grid<TileId> tiles, std::vector<Joint> joints, Orientation orientation = {});

    bool isDug() const { return m_pose.prepared == nullptr; }
    /// That of a dug room has only its orientation.
    Pose pose() const { return m_pose; }
    const Grid<TileId>& dugTiles() const { return m_dugTiles; }
    Size size() const { return m_size; }
    const std::vector<Joint>& joints() const { return isDug() ? m_dugJoints : m_pose.joints(); }
    /// It is worked out when first asked for, since most shapes are never tried.
    const Footprint& footprint() const;

private:
    Pose m_pose;
    Size m_size;
    Grid<TileId> m_dugTiles;
    std::vector<Joint> m_dugJoints;
    mutable std::unique_ptr<Footprint> m_footprint;
};

/// The ground before a door that the next room or hallway needs, to `depth` cells.
Rect apronOf(Rect mouth, Side side, int depth);

} // namespace mattock
