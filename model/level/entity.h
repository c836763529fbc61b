#pragma once

#include "model/content/color.h"
#include "model/grid/side.h"
#include "model/level/chance.h"
#include "model/fields/field_value.h"
#include "model/text.h"
#include "model/unknown_fields.h"

#include <vector>

namespace mattock {

/// In drawing order. `Start`, `Exit`, `Sealed` and `Joint` are markers: they say something about a place.
enum class EntityKind {
    Sealed,
    Joint,
    Decor,
    Trap,
    Plate,
    Start,
    Exit,
    Site,
    Light,
    Lever,
    Secret,
    Gate,
    Lock,
    Chest,
    Key,
    Item,
    Companion,
    Monster
};

inline constexpr EnumNames<EntityKind, 18> entityKindNames{
    {"sealed", "joint", "decor", "trap", "plate", "start", "exit", "site", "light", "lever", "secret", "gate",
     "lock", "chest", "key", "item", "companion", "monster"}};

/// Whether entities of this kind are tied to others by their `key`: a key opens locks, and a lever or a plate
/// opens gates.
constexpr bool isLinked(EntityKind kind)
{
    return kind == EntityKind::Key || kind == EntityKind::Lock || kind == EntityKind::Lever
           || kind == EntityKind::Plate || kind == EntityKind::Gate;
}

constexpr bool isStartOrExit(EntityKind kind)
{
    return kind == EntityKind::Start || kind == EntityKind::Exit;
}

/// Whether entities of this kind belong on a door.
constexpr bool standsOnDoor(EntityKind kind)
{
    return kind == EntityKind::Lock || kind == EntityKind::Gate || kind == EntityKind::Secret;
}

/// Markers that speak only to Mattock, and that no player sees or meets.
constexpr bool isEditorMark(EntityKind kind)
{
    return kind == EntityKind::Sealed || kind == EntityKind::Joint;
}

/// Whether a player who comes from the start may enter a piece by a joint, leave by it, or do either.
enum class JointWay : std::uint8_t { Both, In, Out };
inline constexpr EnumNames<JointWay, 3> jointWayNames{{"both", "in", "out"}};

struct JointUse {
    JointWay way = JointWay::Both;
    /// No level may hold the piece and leave the joint shut.
    bool required = false;

    bool operator==(const JointUse&) const = default;
};

struct MonsterStats {
    /// 0 on a painted monster, whose numbers come from its type and the depth.
    int health = 0;
    int strength = 0;
    int points = 0;
    /// Fills 2×2 cells, to the right of its position and below.
    bool giant = false;

    bool operator==(const MonsterStats&) const = default;
};

/// Those of a painted monster's numbers that its designer has set, where the rest come from its type.
struct GivenStats {
    std::optional<int> health;
    std::optional<int> strength;
    std::optional<int> points;

    bool operator==(const GivenStats&) const = default;
};

/// What sets a randomly made monster apart from the rest of its type.
struct Variant {
    std::string name;
    Color tint;

    bool operator==(const Variant&) const = default;
};

/// Something that stands on a cell. Each field below `type` belongs to the kinds that its comment names.
struct Entity {
    EntityKind kind = EntityKind::Decor;
    Point at;
    /// A name in the content; for a site, its terrain; for a joint, its name. A monster or item without one
    /// is drawn from a table.
    std::string type;
    /// Chests, and monsters and items without a type: the table to draw from, or the level's own if empty.
    std::string table;
    /// Monsters.
    MonsterStats stats;
    GivenStats given;
    std::optional<Variant> variant;
    /// Items.
    int count = 1;
    /// Scrolls and traps: how strong the effect is.
    int level = 1;
    /// Lights.
    Glow glow;
    /// The kinds that are linked, by an equal number.
    int key = 0;
    /// Locks, gates and secrets: it is one cell of a wide door, whose cells all open together.
    bool wide = false;
    /// Joints.
    JointUse use;
    /// Decor that hangs on a wall.
    bool mounted = false;
    /// Which way hanging decor looks, where a generator has turned it away from the wall's front face.
    std::optional<Side> facing;
    /// Decor that can be read.
    std::string text;
    /// When it is there. In a finished level it always is.
    Odds odds;
    FieldValues fields;
    UnknownFields unknown;

    bool operator==(const Entity&) const = default;
    Rect footprint() const { return Rect::at(at, stats.giant ? Size{2, 2} : Size{1, 1}); }
};

/// Reading order, then drawing order: the order in which entities are stored.
inline bool storedBefore(const Entity& a, const Entity& b)
{
    return a.at != b.at ? a.at < b.at : a.kind < b.kind;
}

} // namespace mattock
