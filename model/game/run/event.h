#pragma once

#include "model/game/run/creature.h"
#include "model/game/run/hero.h"

#include <variant>

namespace mattock {

/// How one type of damage in a hit came out: `dealt` = `rolled` × `affinity` × `light` − `blocked`.
struct HitPart {
    std::string type;
    /// The most that could have been rolled.
    int power = 0;
    int rolled = 0;
    /// Both in percent.
    int affinity = 100;
    int light = 100;
    int blocked = 0;
    int dealt = 0;
};

struct Hit {
    CreatureId target = CreatureId::Player;
    int damage = 0;
    int healthLeft = 0;
    std::vector<HitPart> parts;
};

/// What happened. The view, the log, bots and the command line all learn of it from these.
namespace event {

struct Move {
    CreatureId who;
    Point from;
    Point to;
};
struct Attack {
    CreatureId who;
    Hit hit;
    Reach reach;
};
/// Damage that is no blow: an effect, a trap, a tile or a fall.
struct Hurt {
    std::string cause;
    Hit hit;
};
/// A step onto slow ground, which takes `turns` in all.
struct Slow {
    CreatureId who;
    std::string tile;
    int turns;
};

struct Heal {
    CreatureId who;
    int amount;
};
struct Death {
    CreatureId who;
    Point at;
};
struct Reward {
    int points;
    int experience;
    int gold;
};
struct LevelUp {
    int level;
};

/// An item comes to lie on the floor: the player's own, a monster's, or without `who` a chest's.
struct Drop {
    std::optional<CreatureId> who;
    Stack stack;
    Point at;
};
struct Take {
    Stack stack;
};
struct Use {
    Stack stack;
};
/// Used up as ammunition or as an ingredient.
struct Spend {
    Stack stack;
};
struct Craft {
    Stack stack;
};
struct Equip {
    std::string item;
    Slot slot;
};
struct Unequip {
    std::string item;
    Slot slot;
};
struct Identify {
    std::string item;
};

/// A door, or else the chest, lever, plate or gate there.
struct Open {
    CreatureId who;
    Point at;
    std::optional<EntityKind> what;
};
struct Close {
    Point at;
};
struct Unlock {
    Point at;
};
struct Spot {
    EntityKind what;
    Point at;
};
struct Trap {
    std::string type;
    Point at;
};
struct Dig {
    Point at;
};
struct Clean {
    int cells;
};
struct Read {
    std::string text;
};
struct ShowMap {
    std::string text;
};
struct Descend {};
struct GiveUp {};
/// The player has taken linked stairs. The moves of all who went along come before it.
struct Climb {
    Point from;
    Point to;
};

struct Notice {
    CreatureId who;
    Sense sense;
};
struct LoseTrack {
    CreatureId who;
};
struct Flee {
    CreatureId who;
};
struct Discover {
    std::string monster;
    Fact fact;
};
struct Join {
    CreatureId who;
};
/// A summoned creature's time is up.
struct Leave {
    CreatureId who;
};

/// An effect goes off at a cell. `turns` is 0 unless it stays on `target`.
struct Effect {
    std::string name;
    EffectKind kind;
    Point at;
    int radius;
    std::optional<CreatureId> target;
    int turns;
};
struct Expire {
    CreatureId who;
    std::string effect;
};

struct EnterArena {
    std::vector<CreatureId> foes;
};
struct LeaveArena {
    bool fled = false;
};
/// The plan has changed.
struct Plan {
    std::vector<std::string> actions;
    int pointsLeft;
};
/// A planned action could not be carried out.
struct Fizzle {
    std::string action;
    std::string reason;
};

} // namespace event

using Event =
    std::variant<event::Move, event::Attack, event::Hurt, event::Heal, event::Death, event::Reward,
                 event::LevelUp, event::Drop, event::Take, event::Use, event::Spend, event::Craft,
                 event::Equip, event::Unequip, event::Identify, event::Open, event::Unlock, event::Spot,
                 event::Trap, event::Dig, event::Clean, event::Read, event::ShowMap, event::Descend,
                 event::Notice, event::LoseTrack, event::Flee, event::Discover, event::Join, event::Leave,
                 event::Effect, event::Expire, event::EnterArena, event::LeaveArena, event::Plan,
                 event::Fizzle, event::Slow, event::Climb, event::Close, event::GiveUp>;
using Events = std::vector<Event>;

/// The damage in an attack or a hurt; null for any other event.
inline const Hit* hitIn(const Event& event)
{
    if (const auto* attack = std::get_if<event::Attack>(&event)) {
        return &attack->hit;
    }
    const auto* hurt = std::get_if<event::Hurt>(&event);
    return hurt != nullptr ? &hurt->hit : nullptr;
}

/// Why an action is not allowed. A refused action changes nothing.
struct Refusal {
    std::string reason;
};

/// Nothing where an action went ahead.
using Verdict = std::optional<Refusal>;

} // namespace mattock
