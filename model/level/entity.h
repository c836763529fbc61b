#pragma once

#include "model/content/color.h"
#include "model/grid/geometry.h"
#include "model/text.h"

#include <vector>

namespace mattock {

/// In drawing order. `Start`, `Exit` and `Sealed` are markers: they say something about a place.
enum class EntityKind { Sealed, Decor, Start, Exit, Site, Light, Lock, Key, Item, Monster };
inline constexpr EnumNames<EntityKind, 10> entityKindNames{
    {"sealed", "decor", "start", "exit", "site", "light", "lock", "key", "item", "monster"}};

struct MonsterStats {
    /// 0 on a painted monster, whose numbers come from its type and the depth.
    int health = 0;
    int strength = 0;
    int points = 0;
    /// Fills 2×2 cells, to the right of its position and below.
    bool giant = false;

    bool operator==(const MonsterStats&) const = default;
};

/// Fields of a JSON object that this version does not know, kept as JSON text so that a save keeps them.
using UnknownFields = std::string;

/// Something that stands on a cell. Each field below `type` belongs to the kinds that its comment names.
struct Entity {
    EntityKind kind = EntityKind::Decor;
    Point at;
    /// A name in the content; for a site, its terrain. A monster or item without one is drawn from a table.
    std::string type;
    /// Monsters and items without a type: the table to draw from, or the level's own if empty.
    std::string table;
    /// Monsters.
    MonsterStats stats;
    /// Items.
    int count = 1;
    /// Lights.
    Glow glow;
    /// Keys and locks, which pair by this number.
    int key = 0;
    /// Decor that hangs on a wall.
    bool mounted = false;
    /// Decor that can be read.
    std::string text;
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
