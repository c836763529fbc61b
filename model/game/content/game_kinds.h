#pragma once

#include "model/map/entity.h"

namespace mattock {

/// The built-in game's kinds.
namespace kinds {
extern const EntityKind trap;
extern const EntityKind chest;
extern const EntityKind item;
extern const EntityKind companion;
extern const EntityKind monster;
} // namespace kinds

namespace fields {
/// The table to draw from, or the level's own if empty.
extern const TypedField<std::string> encounters;
extern const TypedField<std::string> loot;
/// Those that a painted monster leaves out come from its type and the depth.
extern const OptionalField<int> health;
extern const OptionalField<int> strength;
extern const OptionalField<int> points;
extern const TypedField<int> count;
/// How strong the effect of a scroll or a trap is.
extern const TypedField<int> level;
} // namespace fields

struct MonsterStats {
    int health = 0;
    int strength = 0;
    int points = 0;
    bool giant = false;

    bool operator==(const MonsterStats&) const = default;
};

/// Whether a monster has all its numbers.
bool hasStats(const Entity& monster);
/// The numbers are 0 until it has.
MonsterStats statsOf(const Entity& monster);
void setStats(Entity& monster, const MonsterStats& stats);

/// A chest does, and a monster or an item without a type.
bool drawsFromTable(const Entity& entity);
const TypedField<std::string>& tableFieldOf(const EntityKind& kind);

} // namespace mattock
