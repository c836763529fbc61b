#pragma once

#include "model/game/content/effect_type.h"
#include "model/game/content/game_kinds.h"
#include "model/game/content/monster_type.h"
#include "model/map/entity.h"

namespace mattock {

/// Creatures count from the player, in the order in which they came, and keep their number when others die.
enum class CreatureId : int { Player = 0 };

/// A captive is a companion who has not joined yet. Nobody attacks one.
enum class Team { Friend, Foe, Captive };
inline constexpr EnumNames<Team, 3> teamNames{{"friend", "foe", "captive"}};

enum class Mood { Sleeping, Wandering, Investigating, Hunting, Fleeing };
inline constexpr EnumNames<Mood, 5> moodNames{
    {"sleeping", "wandering", "investigating", "hunting", "fleeing"}};

enum class Sense { None, Sight, Hearing, Smell, Touch };
inline constexpr EnumNames<Sense, 5> senseNames{{"none", "sight", "hearing", "smell", "touch"}};

/// An effect that lasts.
struct Condition {
    EffectType effect;
    int amount = 0;
    int turnsLeft = 0;
};

/// What a monster is doing, and why.
struct Mind {
    Mood mood = Mood::Wandering;
    /// What last told it of the player.
    Sense sense = Sense::None;
    /// Where that was.
    Point goal;
    /// How many more turns it will keep at it without a fresh sign.
    int patience = 0;

    bool isAlert() const { return mood >= Mood::Investigating; }
};

struct Creature {
    CreatureId id = CreatureId::Player;
    Team team = Team::Foe;
    std::string type;
    /// Its type in the run's content, or a plain one if that lacks it. Never null.
    const MonsterType* nature = nullptr;
    std::optional<Variant> variant;
    Point at;
    /// Where the level had it.
    Point home;
    int health = 0;
    /// `stats.health` is its full health.
    MonsterStats stats;
    Mind mind;
    std::vector<Condition> conditions;
    /// Set by a shot or a spell, after which it takes a turn to keep its distance.
    bool recovering = false;
    /// How many moves it still loses to the slow ground that it has stepped onto.
    int delay = 0;
    /// For a summoned creature, the turns that it has left.
    std::optional<int> lifetime;
    /// It is not in the arena where the run now is.
    bool away = false;

    bool alive() const { return health > 0; }
    bool present() const { return alive() && !away; }
    bool isPlayer() const { return id == CreatureId::Player; }
    /// Whether time passes for it however far it is from the player.
    bool needsTending() const
    {
        return isPlayer() || (alive() && (team == Team::Friend || lifetime || !conditions.empty()));
    }
    bool opposes(const Creature& other) const
    {
        return team != other.team && team != Team::Captive && other.team != Team::Captive;
    }
    Rect footprint() const { return Rect::at(at, stats.giant ? Size{2, 2} : Size{1, 1}); }
    const std::string& name() const { return variant ? variant->name : type; }

    /// Null unless it is under an effect of this kind.
    const Condition* under(EffectKind kind) const
    {
        for (const Condition& condition : conditions) {
            if (condition.effect.kind == kind) {
                return &condition;
            }
        }
        return nullptr;
    }
};

} // namespace mattock
