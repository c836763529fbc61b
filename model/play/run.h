#pragma once

#include "model/grid/rng.h"
#include "model/level/level.h"
#include "model/play/event.h"
#include "model/play/inventory.h"
#include "model/sight/knowledge.h"
#include "model/sight/light.h"

#include <memory>

namespace mattock {

struct Creature {
    CreatureId id = CreatureId::Player;
    std::string type;
    Point at;
    int health = 0;
    /// As it entered the level: `stats.health` is its full health.
    MonsterStats stats;
    int sight = 0;
    /// How many more turns it will hunt without seeing the player; 0 while at rest.
    int alertTurns = 0;

    bool alive() const { return health > 0; }
    Rect footprint() const { return Rect::at(at, stats.giant ? Size{2, 2} : Size{1, 1}); }
};

enum class Outcome { Stopped, Exit, Death };
inline constexpr EnumNames<Outcome, 3> outcomeNames{{"stopped", "exit", "death"}};

/// The whole state of one play-through. It is a value: a copy is a checkpoint.
struct Run {
    std::shared_ptr<const Level> level;
    std::shared_ptr<const Content> content;
    Rng chance{0};
    int turn = 0;
    /// `Stopped` for as long as the run could go on.
    Outcome outcome = Outcome::Stopped;
    int points = 0;

    /// By `CreatureId`; the dead stay in the list.
    std::vector<Creature> creatures;
    Inventory inventory;
    /// Every entity that is not a monster.
    std::vector<Entity> things;

    /// The level's own masks, but a locked door is not passable and an open one not opaque.
    Mask passable;
    Mask opaque;
    Grid<std::optional<CreatureId>> occupants;
    Grid<Knowledge> knowledge;
    std::vector<Point> seen;

    bool over() const { return outcome != Outcome::Stopped; }
    Creature& operator[](CreatureId id) { return creatures[static_cast<std::size_t>(id)]; }
    const Creature& operator[](CreatureId id) const { return creatures[static_cast<std::size_t>(id)]; }
    Creature& player() { return creatures.front(); }
    const Creature& player() const { return creatures.front(); }

    const Entity* thingAt(Point cell, EntityKind kind) const;
    const ItemType* equipped(Slot slot) const;
    Light playerLight() const;
    bool sees(const Creature& creature) const;
};

/// Starts at `from`, else at the level's start, else on the free cell nearest the middle.
/// Throws a `Failure` if there is nowhere to stand.
Run startRun(std::shared_ptr<const Level> level, std::shared_ptr<const Content> content, const Seed& seed,
             std::optional<Point> from = std::nullopt);

/// Brings `seen` and `knowledge` up to date.
void lookAround(Run& run);

/// A digest of all that the rest of the run depends on, as 16 hexadecimal digits.
std::string hashOf(const Run& run);

} // namespace mattock
