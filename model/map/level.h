#pragma once

#include "model/grid/seed.h"
#include "model/map/listed_pass.h"
#include "model/map/map.h"

namespace mattock {

/// With the project and the depth, all it takes to make a level again.
struct Origin {
    std::string generator;
    int version = 1;
    Seed seed;
    FieldValues parameters;
    /// Of the generator `custom`: its list, with every value of the passes that ran.
    PassList passes;

    bool operator==(const Origin&) const = default;
    /// The parameters, and those of the passes.
    FieldValues values() const { return flattened(parameters, passes); }
};

enum class RoomRole { Room, Path, Side, Filler };
inline constexpr EnumNames<RoomRole, 4> roomRoleNames{{"room", "path", "side", "filler"}};

/// A room, chunk slot or cavern, walls included.
struct Room {
    Rect bounds;
    RoomRole role = RoomRole::Room;
    /// Empty where no piece was placed.
    std::string piece;
    Orientation orientation;
    std::vector<std::string> tags;
    /// The custom fields of its piece.
    FieldValues fields;
    /// A walkable cell of it. A filler of solid rock has none.
    std::optional<Point> inside;
    /// In a flow's level, the name of its node.
    std::string node;

    bool operator==(const Room&) const = default;
};

using RoomIndex = int;
constexpr RoomIndex noRoom = -1;

/// A way between two rooms.
struct Link {
    RoomIndex from = 0;
    RoomIndex to = 0;
    /// Its doors and any hallway, or its stairs.
    std::vector<Point> cells;
    /// The hallway piece that it leads through, if any.
    std::string piece;

    bool operator==(const Link&) const = default;
};

/// An open joint of a placed piece, whose marker has fields.
struct UsedJoint {
    RoomIndex room = 0;
    Rect cells;
    std::string name;
    FieldValues fields;

    bool operator==(const UsedJoint&) const = default;
};

inline constexpr Color defaultAmbient{0x1a, 0x1a, 0x24};

/// What a preset makes from a seed and a depth.
struct Level {
    /// Absent for a map that no generator made.
    std::optional<Origin> origin;
    int depth = 1;
    std::string theme;
    Color ambient = defaultAmbient;
    TileSet tileSet;
    Map map;
    std::vector<Room> rooms;
    std::vector<Link> links;
    std::vector<UsedJoint> joints;
    /// The room that made each cell, which bounds cannot tell where rooms interlock. Files do not hold it.
    Grid<RoomIndex> owners;

    std::optional<Point> start() const { return map.find(kinds::start); }
    std::optional<Point> exit() const { return map.find(kinds::exit); }
    bool isOpen(Point cell) const { return tileSet[map.tiles.valueOr(cell, TileId::Void)].walkable; }
    Mask walkable() const { return tileSet.walkable(map.tiles); }
    /// Walkable, and under no solid entity.
    Mask passable() const { return withoutSolids(walkable(), map.entities); }
    Mask opaque() const { return tileSet.opaque(map.tiles); }

    const Room* roomAt(Point cell) const
    {
        const RoomIndex owner = owners.valueOr(cell, noRoom);
        return owner == noRoom ? nullptr : &rooms[owner];
    }
};

/// What shuffles a level's floor and wall variants.
inline std::uint64_t artSeedOf(const Level& level)
{
    return level.map.art.seed.value_or(level.origin ? level.origin->seed.value() : 0);
}

/// The cell of a room's piece that lies at `cell` of the level.
inline Point cellInPiece(const Room& room, Point cell)
{
    return room.orientation.inverse().apply(cell - room.bounds.corner(), room.bounds.size());
}

} // namespace mattock
