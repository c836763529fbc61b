#pragma once

#include "model/content/color.h"
#include "model/grid/geometry.h"
#include "model/level/chance.h"
#include "model/level/field_value.h"
#include "model/text.h"
#include "model/unknown_fields.h"

#include <vector>

namespace mattock {

/// In drawing order. `Start`, `Exit` and `Sealed` are markers: they say something about a place.
enum class EntityKind {
    Sealed,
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

inline constexpr EnumNames<EntityKind, 17> entityKindNames{
    {"sealed", "decor", "trap", "plate", "start", "exit", "site", "light", "lever", "secret", "gate", "lock",
     "chest", "key", "item", "companion", "monster"}};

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

struct MonsterStats {
    /// 0 on a painted monster, whose numbers come from its type and the depth.
    int health = 0;
    int strength = 0;
    int points = 0;
    /// Fills 2×2 cells, to the right of its position and below.
    bool giant = false;

    bool operator==(const MonsterStats&) const = default;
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
    /// A name in the content; for a site, its terrain. A monster or item without one is drawn from a table.
    std::string type;
    /// Chests, and monsters and items without a type: the table to draw from, or the level's own if empty.
    std::string table;
    /// Monsters.
    MonsterStats stats;
    std::optional<Variant> variant;
    /// Items.
    int count = 1;
    /// Scrolls and traps: how strong the effect is.
    int level = 1;
    /// Lights.
    Glow glow;
    /// The kinds that are linked, by an equal number.
    int key = 0;
    /// Decor that hangs on a wall.
    bool mounted = false;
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
