#pragma once

#include "model/game/run/action.h"
#include "model/game/run/ending.h"
#include "model/game/run/event.h"
#include "model/game/run/run_objects.h"
#include "model/grid/rng.h"
#include "model/map/level.h"
#include "model/map/passages.h"
#include "model/sight/knowledge.h"

#include <deque>
#include <memory>

namespace mattock {

/// The `rules_version` that runs record, and the highest that can be played.
inline constexpr int newestRules = 1;

enum class Filth { Blood, Slime };
inline constexpr EnumNames<Filth, 2> filthNames{{"blood", "slime"}};

struct Scent {
    /// Higher is fresher.
    int order = 0;
    int lastTurn = 0;
};

struct Noise {
    Point at;
    /// How many cells it carries.
    int loudness = 0;
};

/// All that decides which cells the player sees, under the same content.
struct Outlook {
    Light light;
    std::uint64_t cells = 0;
    std::uint64_t objects = 0;

    bool operator==(const Outlook&) const = default;
};

struct PlannedAction {
    Action action;
    /// An attack follows its foe, wherever that has moved to by then.
    std::optional<CreatureId> foe;
};

struct Run;

/// A planned fight, which takes the place of the dungeon until it is won.
struct Arena {
    /// As it stood at the meeting.
    std::shared_ptr<const Run> dungeon;
    std::vector<PlannedAction> plan;
    /// Once begun, a plan cannot be changed.
    bool underWay = false;
    /// The points of this round that have been carried out, where time goes by them.
    int pointsSpent = 0;
    /// The player is leaving, at the end of this action.
    bool fled = false;
};

/// All that a run starts from.
struct RunSetup {
    std::shared_ptr<const Level> level;
    std::shared_ptr<const Content> content;
    Seed seed;
    /// Where the player begins, if not at the level's start.
    std::optional<Point> from;
    /// A new one with the default loadout if absent.
    std::optional<Hero> hero;
    /// The player loses no health.
    bool god = false;
    /// The whole map is known, with its traps and secret doors, and every monster shows.
    bool reveal = false;
    /// The monsters' health and strength, in percent of what the level gives them.
    int threat = 100;
};

/// The whole state of one play-through. It is a value: a copy is a checkpoint.
struct Run {
    /// As it was made. `tiles`, `objects` and `creatures` say how it stands now.
    std::shared_ptr<const Level> level;
    std::shared_ptr<const Content> content;
    bool god = false;
    bool reveal = false;
    int threat = 100;
    Rng chance{0};

    /// How many turns have been begun, and how much of the last one is spent; 0 once that is over.
    int turn = 0;
    int actionsUsed = 0;
    /// How many of those actions were steps.
    int stepsTaken = 0;
    /// `Stopped` for as long as the run could go on.
    Ending ending = Ending::Stopped;
    int damageTaken = 0;
    int kills = 0;
    std::string killer;

    /// Without wounds and companions, which the creatures hold; `heroOf` has those too.
    Hero hero;
    /// By `CreatureId`; the dead stay in the list. Adding one leaves references to the rest good.
    std::deque<Creature> creatures;
    /// Every creature that `needsTending`, and perhaps some that no longer do. It spares a turn the whole
    /// list.
    std::set<CreatureId> tended;
    /// Of each creature as it came into the run.
    std::uint64_t arrivalsDigest = 0;
    /// The way of the player's last step.
    Point facing{1, 0};
    RunObjects objects;
    /// Of those objects, as `notePassages` last found them.
    Passages passages;

    TileSet tileSet;
    /// A secret door is a wall here until it is found.
    Grid<TileId> tiles;
    /// Locks, gates and solid things are not passable, and an open door is not opaque.
    Mask passable;
    Mask opaque;
    /// Of how those three differ from the level.
    std::uint64_t cellsDigest = 0;
    Grid<std::optional<CreatureId>> occupants;
    Grid<Knowledge> knowledge;
    std::vector<Point> seen;
    /// What `seen` was worked out from.
    std::optional<Outlook> outlook;

    std::map<Point, Scent> scent;
    int scentsLaid = 0;
    /// Those that the monsters have yet to hear, and those that they heard last.
    std::vector<Noise> noises;
    std::vector<Noise> lastNoises;
    std::map<Point, Filth> filth;
    int cellsCleaned = 0;

    /// The monster that has been met, until the arena opens at the end of the action.
    std::optional<CreatureId> meeting;
    std::optional<Arena> arena;

    bool over() const { return ending != Ending::Stopped; }
    const RuleSettings& rules() const { return content->rules; }
    Creature& operator[](CreatureId id) { return creatures[static_cast<std::size_t>(id)]; }
    const Creature& operator[](CreatureId id) const { return creatures[static_cast<std::size_t>(id)]; }
    Creature& player() { return creatures.front(); }
    const Creature& player() const { return creatures.front(); }
    /// Null for an empty cell, and off the map.
    const Creature* creatureAt(Point cell) const;
    const Creature* foeAt(Point cell) const;
    /// Those that are present and have a cell in `area`, by number.
    std::vector<CreatureId> creaturesWithin(Rect area) const;
    /// The living on the player's side, without the player, by number.
    std::vector<CreatureId> allies() const;
    /// Where monsters act. Those outside it do nothing, so that a turn costs the same on any map.
    Rect activeArea() const;
    /// This run, or in an arena the one that waits for it.
    const Run& dungeon() const { return arena ? *arena->dungeon : *this; }

    const ItemType& itemType(std::string_view name) const { return itemTypeOf(*content, name); }
    const ItemType& equipped(Slot slot) const { return itemType(hero.inventory.in(slot)); }
    /// The first item of that use, in hand or in the bag; null if there is none.
    const ItemType* carried(Tool tool) const;
    /// What is equipped, in the colour that a powder has given it; nothing with no light equipped.
    std::optional<Light> carriedLight() const;
    /// That, or else what the player sees by with no item.
    Light playerLight() const
    {
        return carriedLight().value_or(Light{player().at, unaidedGlowOf(hero, rules())});
    }
    /// Those of the map, as it stands now, that could reach `area`.
    std::vector<Light> lightsOn(Rect area) const;
    int actionsPerTurn() const;

    bool sees(const Creature& creature) const;
    /// Whether the player knows that it is there. What stands on a secret door is hidden with it.
    bool shows(const RunObject& object) const;
    bool showsTrapAt(Point cell) const;
    /// Nearest first.
    std::vector<const Creature*> foesInSight() const;
};

/// Starts at `from`, else at the level's start, else on the free cell nearest the middle.
/// Throws a `Failure` if there is nowhere to stand.
Run startRun(const RunSetup& setup);

/// The player as they would arrive on another level.
Hero heroOf(const Run& run);

/// A digest of how the run stands, as 16 hexadecimal digits. It is the same on every machine and in every
/// release, and costs the same on any map.
std::string hashOf(const Run& run);

} // namespace mattock
