#include "model/game/rules/arena.h"

#include "model/game/rules/exploring.h"
#include "model/game/rules/retreat.h"
#include "model/game/run/arrivals.h"
#include "model/game/run/filth.h"
#include "model/game/run/run_cells.h"
#include "model/game/run/senses.h"
#include "model/game/run/spread.h"

namespace mattock {

namespace {

/// From the middle of the arena's left wall, and of its right one.
constexpr Point playerPlace{3, 0};
constexpr std::array<Point, 5> foePlaces{{{-5, 0}, {-3, -2}, {-3, 2}, {-2, 0}, {-5, -3}}};

std::shared_ptr<const Level> arenaLevel(const Run& run)
{
    constexpr Color ambient{0x84, 0x80, 0x8c};
    const Size size{run.rules().arenaWidth, run.rules().arenaHeight};
    Level level{.depth = run.level->depth,
                .theme = run.level->theme,
                .ambient = ambient,
                .tileSet = run.tileSet,
                .map = {size, TileId::Wall}};
    level.map.tiles.fill(level.map.bounds().grown(-1), TileId::Floor);
    const Point last{size.width - 2, size.height - 2};
    for (const Point corner : {Point{1, 1}, {last.x, 1}, {1, last.y}, last}) {
        level.map.tiles[corner] = TileId::Wall;
    }
    return std::make_shared<const Level>(std::move(level));
}

std::vector<CreatureId> packOf(const Run& run, const Creature& met)
{
    const Spread spread = Spread::walking(run, met.at);
    std::vector<std::pair<int, CreatureId>> near;
    for (const CreatureId id : run.creaturesWithin(spread.area())) {
        const Creature& other = run[id];
        if (other.team == Team::Foe && other.type == met.type
            && (id == met.id || spread.costAt(other.at) <= run.rules().rallyRange)) {
            near.emplace_back(spread.costAt(other.at), other.id);
        }
    }
    std::ranges::sort(near);
    std::vector<CreatureId> pack(std::min(countOf(near), run.rules().arenaFoes));
    std::ranges::transform(std::span{near}.first(pack.size()), pack.begin(),
                           &std::pair<int, CreatureId>::second);
    return pack;
}

/// What belongs to the run as a whole, and not to either map.
void carryOver(const Run& from, Run& to)
{
    to.content = from.content;
    to.chance = from.chance;
    to.turn = from.turn;
    to.actionsUsed = 0;
    to.stepsTaken = 0;
    to.damageTaken = from.damageTaken;
    to.kills = from.kills;
    to.hero = from.hero;
    to.tended = from.tended;
    to.arrivalsDigest = from.arrivalsDigest;
}

void enterArena(Run& run, const Creature& met, Events& events)
{
    const std::vector<CreatureId> foes = packOf(run, met);
    Run arena{.level = arenaLevel(run),
              .god = run.god,
              .reveal = true,
              .threat = run.threat,
              .creatures = run.creatures};
    carryOver(run, arena);
    layCells(arena);
    const Size size = arena.tiles.size();
    const Point stand = Point{0, size.height / 2} + playerPlace;
    const Point rightWall{size.width - 1, size.height / 2};
    for (Creature& creature : arena.creatures) {
        const auto place = std::ranges::find(foes, creature.id);
        const bool fights = creature.alive() && (place != foes.end() || creature.team == Team::Friend);
        const Point wanted = place != foes.end() ? rightWall + foePlaces.at(place - foes.begin()) : stand;
        creature.away = !fights || !placeNear(arena, creature, wanted, limits::mapSide);
        if (place != foes.end()) {
            creature.mind = {Mood::Hunting, Sense::Sight, stand, run.rules().memoryTurns};
        }
    }
    arena.arena = Arena{std::make_shared<const Run>(std::move(run))};
    run = std::move(arena);
    events.emplace_back(event::EnterArena{foes});
    lookAround(run, events);
}

void bringBack(const Creature& fighter, Run& dungeon)
{
    const bool isNew = static_cast<std::size_t>(fighter.id) >= dungeon.creatures.size();
    Creature& own = isNew ? dungeon.creatures.emplace_back(fighter) : dungeon[fighter.id];
    if (isNew) {
        own.at = dungeon.player().at;
        own.health = own.alive() && placeNear(dungeon, own, own.at, companionRoom) ? own.health : 0;
        return;
    }
    // An edit has taken it out of the dungeon meanwhile.
    if (!own.alive()) {
        return;
    }
    const Point at = own.at;
    own = fighter;
    own.at = at;
    if (!own.alive()) {
        lift(dungeon, own);
        soil(dungeon, own);
    }
}

/// With monsters left, the player has fled, and the spoils lie where the fight began.
void leaveArena(Run& run, Events& events)
{
    const std::vector<CreatureId> foes = foesIn(run);
    Run dungeon = run.dungeon();
    carryOver(run, dungeon);
    for (const Creature& creature : run.creatures) {
        if (!creature.away) {
            bringBack(creature, dungeon);
        }
    }
    // Their drops have been reported already.
    Events unheard;
    for (const RunObject* spoil : run.objects.ofKind(kinds::item)) {
        dropAt(dungeon, std::nullopt, spoil->stack(), dungeon.player().at, unheard);
    }
    run = std::move(dungeon);
    events.emplace_back(event::LeaveArena{!foes.empty()});
    for (const CreatureId id : foes) {
        // They know where the player was in the dungeon, and not in the arena.
        run[id].mind.goal = run.player().at;
    }
    if (!foes.empty()) {
        runFrom(run, foes, events);
    }
    gatherHere(run, events);
    lookAround(run, events);
}

} // namespace

bool isFightOn(const Run& run)
{
    return run.arena && !run.arena->fled && !run.over() && !foesIn(run).empty();
}

void openOrCloseArena(Run& run, Events& events)
{
    const std::optional<CreatureId> met = std::exchange(run.meeting, std::nullopt);
    if (run.over()) {
        return;
    }
    if (met && run[*met].alive()) {
        enterArena(run, run[*met], events);
    } else if (run.arena && !isFightOn(run)) {
        leaveArena(run, events);
    }
}

} // namespace mattock
