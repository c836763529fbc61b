#include "model/game/rules/exploring.h"

#include "model/game/rules/combat.h"
#include "model/game/rules/death.h"
#include "model/game/rules/effects.h"
#include "model/game/rules/items.h"
#include "model/game/run/arrivals.h"
#include "model/game/run/filth.h"
#include "model/game/run/ground.h"
#include "model/game/run/run_cells.h"
#include "model/game/run/senses.h"
#include "model/game/wording/naming.h"

#include <fmt/core.h>

namespace mattock {

namespace {

void openChest(Run& run, const RunObject& chest, Events& events)
{
    run.objects.setState(chest, ObjectState::Spent);
    events.emplace_back(event::Open{CreatureId::Player, chest.at, kinds::chest});
    makeNoise(run, chest.at, run.rules().doorNoise);
    for (int draw = 0; draw < run.rules().chestDraws; ++draw) {
        dropLoot(run, std::nullopt, chest[fields::loot], chest.at, events);
    }
}

/// Takes a lock or secret off its door, and off the rest of that door if it is a wide one. Returns the cells.
std::vector<Point> takeOffDoor(Run& run, const RunObject& first)
{
    const RunObject model = run.objects.remove(first);
    std::vector<Point> cells{model.at};
    for (std::size_t next = 0; model.wide && next < cells.size(); ++next) {
        for (const Point step : fourSteps) {
            const RunObject* other = run.objects.find(cells[next] + step, model.kind);
            if (other != nullptr && other->wide && (*other)[fields::key] == model[fields::key]) {
                cells.push_back(run.objects.remove(*other).at);
            }
        }
    }
    return cells;
}

void uncover(Run& run, const RunObject& hidden, Events& events)
{
    events.emplace_back(event::Spot{hidden.kind, hidden.at});
    if (hidden.kind == kinds::secret) {
        for (const Point cell : takeOffDoor(run, hidden)) {
            setTile(run, cell, TileId::Door);
        }
    } else {
        run.objects.setState(hidden, ObjectState::Plain);
    }
}

Verdict unlock(Run& run, const RunObject& lock, Events& events)
{
    std::vector<int>& keys = run.hero.inventory.keys;
    if (!contains(keys, lock[fields::key])) {
        return Refusal{"the door is locked, and you do not have its key"};
    }
    const int key = lock[fields::key];
    const std::vector<Point> cells = takeOffDoor(run, lock);
    // One key opens every lock of its number, as the level checks assume, so it lasts until the last of them.
    if (std::ranges::none_of(run.objects.ofKind(kinds::lock),
                             [key](const RunObject* other) { return (*other)[fields::key] == key; })) {
        std::erase(keys, key);
    }
    for (const Point cell : cells) {
        setTile(run, cell, run.tiles[cell]);
    }
    events.emplace_back(event::Unlock{cells.front()});
    return std::nullopt;
}

void springTrap(Run& run, Events& events)
{
    const RunObject* trap = run.objects.find(run.player().at, kinds::trap);
    const TrapType* type = trap != nullptr ? findNamed(run.content->traps, trap->type) : nullptr;
    if (type == nullptr || run.player().under(EffectKind::Featherfall) != nullptr) {
        return;
    }
    const Casting casting{findNamed(run.content->effects, type->effect), (*trap)[fields::level], trap->at};
    events.emplace_back(event::Trap{trap->type, trap->at});
    run.objects.setState(*trap, ObjectState::Plain);
    if (type->once) {
        run.objects.remove(*trap);
    }
    if (casting.effect != nullptr) {
        applyEffect(run, casting, events);
    }
}

/// Takes the player and their side to the far end of the linked stairs underfoot.
Verdict climb(Run& run, Events& events)
{
    const Point from = run.player().at;
    const Point to = landingOf(run, from);
    if (to == from || !clearCell(run, to, events)) {
        return Refusal{run.passages.stairs().contains(from) ? "the far end of the stairs is blocked"
                                                            : "these stairs lead nowhere"};
    }
    moveCreature(run, run.player(), to, events);
    for (const CreatureId id : run.allies()) {
        if (const Point left = run[id].at; moveNear(run, run[id], to, companionRoom) && run[id].at != left) {
            events.emplace_back(event::Move{id, left, run[id].at});
        }
    }
    events.emplace_back(event::Climb{from, to});
    makeNoise(run, to, stepLoudness(run));
    gatherHere(run, events);
    return std::nullopt;
}

bool isOnLinkedStairs(const Run& run)
{
    return run.objects.find(run.player().at, kinds::linkedStairs) != nullptr;
}

void stepOnto(Run& run, Point step, Events& events)
{
    Creature& player = run.player();
    const Point target = player.at + step;
    makeNoise(run, target, std::max(run.opaque[target] ? run.rules().doorNoise : 0, stepLoudness(run)));
    run.facing = step;
    ++run.stepsTaken;
    moveCreature(run, player, target, events);
    bogDown(run, player, events);
    gatherHere(run, events);
    if (const RunObject* sign = run.objects.find(target, kinds::decor);
        sign != nullptr && !(*sign)[fields::text].empty()) {
        events.emplace_back(event::Read{(*sign)[fields::text]});
    }
    springTrap(run, events);
    // Stairs that lead nowhere are only floor.
    if (!run.over() && player.at == target && isOnLinkedStairs(run)) {
        climb(run, events);
    }
}

Verdict meetCompanion(Run& run, Creature& companion, Point step, Events& events)
{
    const Point here = run.player().at;
    if (!hasFooting(run, run.player(), step) || !run.passable[here]) {
        return Refusal{"the way is blocked"};
    }
    if (companion.team == Team::Captive && countOf(followersIn(run)) < run.rules().mostCompanions) {
        companion.team = Team::Friend;
        run.tended.insert(companion.id);
        events.emplace_back(event::Join{companion.id});
        return std::nullopt;
    }
    if (run.passages.allows(companion.at, here - companion.at)) {
        lift(run, run.player());
        moveCreature(run, companion, here, events);
    } else if (!clearCell(run, companion.at, events)) {
        return Refusal{"the way is blocked"};
    }
    stepOnto(run, step, events);
    return std::nullopt;
}

/// Whether a digger breaks this cell: a soft tile, or a wall in or near a filler.
bool canBeDug(const Run& run, Point cell)
{
    if (!run.tiles.bounds().grown(-1).contains(cell)) {
        return false;
    }
    const auto isNearFiller = [&](const Room& room) {
        return room.role == RoomRole::Filler && room.bounds.grown(run.rules().digMargin).contains(cell);
    };
    return contains(run.rules().softTiles, run.tileSet[run.tiles[cell]].name)
           || (run.tiles[cell] == TileId::Wall && std::ranges::any_of(run.level->rooms, isNearFiller));
}

Refusal blockedAt(const Run& run, Point cell)
{
    const RunObject* solid = run.objects.solidAt(cell);
    return {solid != nullptr ? fmt::format("the {} is in the way", spokenName(solid->kind->name))
                             : "the way is blocked"};
}

/// What walking straight into a cell that cannot be entered does.
Verdict push(Run& run, Point step, Events& events)
{
    const Point target = run.player().at + step;
    if (const RunObject* secret = run.objects.find(target, kinds::secret)) {
        uncover(run, *secret, events);
        return std::nullopt;
    }
    if (run.objects.solidAt(target) != nullptr) {
        return blockedAt(run, target);
    }
    if (run.objects.find(target, kinds::gate) != nullptr) {
        return Refusal{"the gate is shut; a lever or a plate opens it"};
    }
    if (const RunObject* lock = run.objects.find(target, kinds::lock);
        lock != nullptr && run.tileSet[run.tiles[target]].walkable) {
        Verdict refusal = unlock(run, *lock, events);
        if (!refusal && run.passable[target]) {
            stepOnto(run, step, events);
        }
        return refusal;
    }
    if (!canBeDug(run, target)) {
        return Refusal{isPit(run, target) ? "you would fall into the pit" : "the way is blocked"};
    }
    // Sound walls take a digger in the hand, or every slip of a finger would make a hole.
    if (run.tiles[target] == TileId::Wall ? run.equipped(Slot::Weapon).tool != Tool::Digger
                                          : run.carried(Tool::Digger) == nullptr) {
        return Refusal{run.tiles[target] == TileId::Wall
                           ? "the way is blocked"
                           : "the wall is cracked, but you have nothing to dig with"};
    }
    setTile(run, target, TileId::Floor);
    // The rock round a tunnel becomes its walls.
    for (const Point around : Rect::at(target).grown(1)) {
        if (run.tiles[around] == TileId::Void) {
            setTile(run, around, TileId::Wall);
        }
    }
    makeNoise(run, target, run.rules().digNoise);
    events.emplace_back(event::Dig{target});
    return std::nullopt;
}

} // namespace

Verdict movePlayer(Run& run, Point step, Events& events)
{
    const Point target = run.player().at + step;
    if (run.foeAt(target) != nullptr) {
        return attackCell(run, target, events);
    }
    // Until it is found, a secret door answers as any other does.
    if (!run.passages.allows(run.player().at, step) && run.objects.find(target, kinds::secret) == nullptr) {
        return Refusal{"the passage is one-way, and leads the other way"};
    }
    if (const Creature* other = run.creatureAt(target)) {
        return meetCompanion(run, run[other->id], step, events);
    }
    if (!hasFooting(run, run.player(), step)) {
        return manhattanLength(step) == 1 ? push(run, step, events) : blockedAt(run, target);
    }
    if (const RunObject* chest = run.objects.findUnspent(target, kinds::chest)) {
        openChest(run, *chest, events);
    } else {
        stepOnto(run, step, events);
    }
    return std::nullopt;
}

Verdict operate(Run& run, Events& events)
{
    const Point here = run.player().at;
    if (const RunObject* chest = run.objects.findUnspent(here, kinds::chest)) {
        openChest(run, *chest, events);
        gatherHere(run, events);
    } else if (const RunObject* lever = run.objects.findUnspent(here, kinds::lever)) {
        makeNoise(run, here, run.rules().doorNoise);
        throwSwitch(run, CreatureId::Player, *lever, events);
    } else if (isOnLinkedStairs(run)) {
        return climb(run, events);
    } else {
        return Refusal{"there is nothing here to open or pull"};
    }
    return std::nullopt;
}

Verdict descend(Run& run, Events& events)
{
    if (run.objects.find(run.player().at, kinds::exit) == nullptr) {
        return isOnLinkedStairs(run) ? climb(run, events) : Refusal{"you are not on the exit"};
    }
    if (percentCleaned(run) < percentToClean(run)) {
        return Refusal{fmt::format("{}% of the filth must be cleaned first, and only {}% is",
                                   percentToClean(run), percentCleaned(run))};
    }
    run.ending = Ending::Exit;
    events.emplace_back(event::Descend{});
    return std::nullopt;
}

void spotHidden(Run& run, int radius, int chance, Events& events)
{
    // Cell by cell, since finding one cell of a wide secret door takes away the others.
    for (const Point cell : Rect::at(run.player().at).grown(radius).intersected(run.tiles.bounds())) {
        for (const RunObject* object : run.knowledge[cell] == Knowledge::Seen
                                           ? run.objects.at(cell)
                                           : std::vector<const RunObject*>{}) {
            if (object->state == ObjectState::Hidden && run.chance.percent(chance)) {
                uncover(run, *object, events);
            }
        }
    }
}

void gatherHere(Run& run, Events& events)
{
    for (const RunObject* object : run.objects.at(run.player().at)) {
        if (object->kind == kinds::key) {
            run.hero.inventory.keys.push_back(run.objects.remove(*object)[fields::key]);
            events.emplace_back(event::Take{{"key"}});
        } else if (const ItemType& type = run.itemType(object->type);
                   object->kind == kinds::item && (type.gold > 0 || type.gathered)) {
            pickUp(run, *object, events);
        }
    }
}

} // namespace mattock
