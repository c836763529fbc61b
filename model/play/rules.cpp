#include "model/play/rules.h"

#include "model/grid/walk.h"
#include "model/play/combat.h"
#include "model/play/items.h"
#include "model/play/monsters.h"
#include "model/play/movement.h"

namespace mattock {

namespace {

using Verdict = std::optional<Refusal>;

Verdict attack(Run& run, Point target, Events& events)
{
    const std::optional<CreatureId> victim = run.occupants.valueOr(target, std::nullopt);
    if (!victim || *victim == CreatureId::Player) {
        return Refusal{"there is nothing to attack there"};
    }
    if (!canStrike(run, run.player(), run[*victim])) {
        return Refusal{"it is out of reach"};
    }
    strike(run, CreatureId::Player, *victim, events);
    return std::nullopt;
}

Verdict unlock(Run& run, const Entity& lock, Events& events)
{
    const auto key = std::ranges::find(run.inventory.keys, lock.key);
    if (key == run.inventory.keys.end()) {
        return Refusal{"the door is locked, and you do not have its key"};
    }
    // One key opens every lock of its number, as the level checks assume, so it lasts until the last of them.
    if (std::ranges::none_of(run.things, [&](const Entity& other) {
            return other.kind == EntityKind::Lock && other.key == lock.key && &other != &lock;
        })) {
        run.inventory.keys.erase(key);
    }
    run.passable[lock.at] = true;
    events.emplace_back(event::Unlock{lock.at});
    run.things.erase(run.things.begin() + (&lock - run.things.data()));
    return std::nullopt;
}

Verdict move(Run& run, Point step, Events& events)
{
    const Point target = run.player().at + step;
    if (run.occupants.valueOr(target, std::nullopt)) {
        return attack(run, target, events);
    }
    const Entity* lock = manhattanLength(step) == 1 ? run.thingAt(target, EntityKind::Lock) : nullptr;
    if (lock != nullptr && run.level->tileSet[run.level->map.tiles[target]].walkable) {
        if (Verdict refusal = unlock(run, *lock, events)) {
            return refusal;
        }
    }
    if (!canStep(run.passable, run.player().at, step)) {
        return Refusal{"the way is blocked"};
    }
    moveCreature(run, CreatureId::Player, target, events);
    takeKeysAndTreasure(run, events);
    if (const Entity* sign = run.thingAt(target, EntityKind::Decor); sign != nullptr && !sign->text.empty()) {
        events.emplace_back(event::Read{sign->text});
    }
    return std::nullopt;
}

Verdict descend(Run& run, Events& events)
{
    if (run.thingAt(run.player().at, EntityKind::Exit) == nullptr) {
        return Refusal{"you are not on the exit"};
    }
    run.outcome = Outcome::Exit;
    events.emplace_back(event::Descend{});
    return std::nullopt;
}

Verdict perform(Run& run, const Action& chosen, Events& events)
{
    return std::visit(Overloaded{
                          [&](const action::Move& a) { return move(run, a.step, events); },
                          [&](const action::Attack& a) { return attack(run, a.target, events); },
                          [&](const action::Wait&) { return Verdict{}; },
                          [&](const action::Take&) { return takeItems(run, events); },
                          [&](const action::Use& a) { return useItem(run, a.item, events); },
                          [&](const action::Equip& a) { return equipItem(run, a.item, events); },
                          [&](const action::Drop& a) { return dropItem(run, a.item, events); },
                          [&](const action::Descend&) { return descend(run, events); },
                      },
                      chosen);
}

void rest(Run& run)
{
    const int every = run.content->rules.restTurns;
    Creature& player = run.player();
    if (every > 0 && run.turn % every == 0 && player.alive()) {
        player.health = std::min(player.health + 1, player.stats.health);
    }
}

} // namespace

ActionResult act(Run& run, const Action& action)
{
    if (run.over()) {
        return Refusal{"the run is over"};
    }
    Events events;
    if (Verdict refusal = perform(run, action, events)) {
        return *std::move(refusal);
    }
    ++run.turn;
    if (!run.over()) {
        actMonsters(run, events);
        rest(run);
    }
    lookAround(run);
    return events;
}

} // namespace mattock
