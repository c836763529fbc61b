#include "model/game/rules/retreat.h"

#include "model/game/rules/exploring.h"
#include "model/game/rules/monsters.h"
#include "model/game/rules/turn.h"
#include "model/game/run/reach.h"
#include "model/game/run/run_cells.h"
#include "model/game/run/spread.h"

namespace mattock {

namespace {

Verdict whyItWillNotShut(const Run& run, Point door)
{
    if (run.occupants[door]) {
        return Refusal{"someone is in the doorway"};
    }
    return run.objects.find(door, kinds::item) != nullptr ? Verdict{{"something lies in the doorway"}}
                                                          : std::nullopt;
}

bool pursues(const Run& run, const Creature& foe, Ways& ways)
{
    return foe.team == Team::Foe && foe.mind.mood == Mood::Hunting
           && (cellToStrike(run, foe, run.player())
               || ways.to(run.player().at).costAt(foe.at) != Spread::beyond);
}

std::optional<Point> stepAwayFromAll(const Run& dungeon, const std::vector<CreatureId>& foes)
{
    const Point here = dungeon.player().at;
    const auto nearest = std::ranges::min_element(
        foes, {}, [&](CreatureId id) { return squaredLength(dungeon[id].at - here); });
    return nearest == foes.end() ? std::nullopt
                                 : Ways{dungeon}.stepAwayFrom(dungeon.player(), dungeon[*nearest].at);
}

} // namespace

std::vector<Point> openDoorsBeside(const Run& run)
{
    std::vector<Point> doors;
    for (const Point step : eightSteps) {
        const Point cell = run.player().at + step;
        if (run.passable.valueOr(cell, false) && !run.opaque[cell] && run.tileSet[run.tiles[cell]].opaque) {
            doors.push_back(cell);
        }
    }
    return doors;
}

Verdict closeDoors(Run& run, const action::Close& close, Events& events)
{
    Verdict refusal =
        Refusal{close.step ? "there is no open door there" : "there is no open door beside you"};
    bool hasClosed = false;
    for (const Point door : openDoorsBeside(run)) {
        if (close.step && door != run.player().at + *close.step) {
            continue;
        }
        refusal = whyItWillNotShut(run, door);
        if (!refusal) {
            setTile(run, door, run.tiles[door]);
            events.emplace_back(event::Close{door});
            hasClosed = true;
        }
    }
    return hasClosed ? std::nullopt : refusal;
}

const Creature* pursuerOf(const Run& run)
{
    Ways ways{run};
    for (const Creature* foe : run.foesInSight()) {
        if (pursues(run, *foe, ways)) {
            return foe;
        }
    }
    return nullptr;
}

Verdict giveUp(Run& run, Events& events)
{
    Ways ways{run};
    // Those out of sight count too, or shutting a door would undo any mistake.
    if (std::ranges::any_of(run.creaturesWithin(run.activeArea()),
                            [&](CreatureId id) { return pursues(run, run[id], ways); })) {
        return Refusal{"you cannot give up while you are hunted"};
    }
    if (run.player().under(EffectKind::Poison) != nullptr) {
        return Refusal{"you cannot give up while you are poisoned"};
    }
    run.ending = Ending::GaveUp;
    events.emplace_back(event::GiveUp{});
    return std::nullopt;
}

std::vector<CreatureId> foesIn(const Run& arena)
{
    std::vector<CreatureId> foes = arena.creaturesWithin(arena.tiles.bounds());
    std::erase_if(foes, [&arena](CreatureId id) { return arena[id].team != Team::Foe; });
    return foes;
}

Verdict flee(Run& run, Events& events)
{
    if (!run.arena) {
        return Refusal{"there is no planned fight to flee from"};
    }
    if (run.rules().fleeSteps == 0) {
        return Refusal{"there is no fleeing from a fight"};
    }
    if (!stepAwayFromAll(run.dungeon(), foesIn(run))) {
        return Refusal{"you are cornered, and cannot flee"};
    }
    // They have a round's steps to catch up in, or one could shoot and flee for ever.
    passTime(run, false, events);
    actCreatures(run, std::max(1, run.rules().roundTurns), events);
    run.arena->plan.clear();
    run.arena->fled = true;
    return std::nullopt;
}

void runFrom(Run& dungeon, const std::vector<CreatureId>& foes, Events& events)
{
    for (int left = dungeon.rules().fleeSteps; left > 0 && !dungeon.over(); --left) {
        const std::optional<Point> step = stepAwayFromAll(dungeon, foes);
        if (!step || dungeon.showsTrapAt(dungeon.player().at + *step) || movePlayer(dungeon, *step, events)) {
            break;
        }
        left -= std::exchange(dungeon.player().delay, 0);
    }
    dungeon.stepsTaken = 0;
    for (const CreatureId id : dungeon.allies()) {
        moveNear(dungeon, dungeon[id], dungeon.player().at, dungeon.rules().followRange);
    }
}

} // namespace mattock
