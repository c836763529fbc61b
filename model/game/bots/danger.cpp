#include "model/game/bots/danger.h"

#include "model/game/bots/bot_gear.h"
#include "model/game/bots/outfit.h"
#include "model/game/rules/combat.h"
#include "model/game/rules/using.h"
#include "model/game/run/reach.h"
#include "model/limits.h"

namespace mattock {

namespace {

/// A roll is from half to all.
int meanRollOf(int power)
{
    return std::max(1, power * 3 / 4);
}

/// What it would take off the hunters if it were aimed there; 0 if it would touch the player's side.
int harmDoneAt(const Run& run, const Stack& stack, Point cell)
{
    const Casting casting = castingOf(run, stack, cell);
    std::set<CreatureId> caught;
    int total = 0;
    for (const Point touched : cellsAffected(run, casting)) {
        const Creature* creature = run.creatureAt(touched);
        if (creature != nullptr && creature->team != Team::Foe) {
            return 0;
        }
        if (creature != nullptr && caught.insert(creature->id).second) {
            total +=
                std::min(creature->health, casting.effect->amountOn(creature->stats.health, casting.level));
        }
    }
    return total;
}

/// Where an aimed effect would do more than a blow.
std::optional<Point> aimFor(const Run& run, const Danger& danger, const Stack& stack,
                            const EffectType& effect)
{
    const std::vector<Point> allowed = cellsToAimAt(run, effect);
    std::optional<Point> best;
    int most = weakestInReach(run, run.player()) != nullptr ? usualBlow(run) : 0;
    for (const Creature* foe : danger.hunters) {
        if (!contains(allowed, foe->at) || foe->under(effect.kind) != nullptr) {
            continue;
        }
        // Halving the pace of a monster is worth half of the blows that it takes to kill it.
        const int good = effect.lasts() ? foe->health / 2 : harmDoneAt(run, stack, foe->at);
        if (good > most) {
            most = good;
            best = foe->at;
        }
    }
    return best;
}

bool isAlreadyHelped(const Run& run, const EffectType& effect)
{
    if (effect.kind == EffectKind::Summon) {
        return std::ranges::any_of(run.allies(),
                                   [&run](CreatureId id) { return run[id].lifetime.has_value(); });
    }
    return run.player().under(effect.kind) != nullptr;
}

} // namespace

Danger dangerIn(const Run& run)
{
    Danger danger{run.foesInSight()};
    std::erase_if(danger.hunters, [&run](const Creature* foe) {
        // One that is cornered, or that blunders into the player, strikes too.
        return foe->mind.mood != Mood::Hunting
               && !(foe->mind.isAlert() && areInTouch(run, *foe, run.player()));
    });
    const Creature& player = run.player();
    for (const Creature* foe : danger.hunters) {
        const int reach = weaponOf(run, *foe).range + foe->nature->speed - 1;
        danger.worstTurn += foe->footprint().grown(reach).contains(player.at) ? foe->stats.strength : 0;
    }
    danger.worstTurn *= player.under(EffectKind::Sluggishness) != nullptr ? 2 : 1;
    if (const Condition* poison = player.under(EffectKind::Poison)) {
        danger.worstTurn += poison->amount;
    }
    danger.toll = tollOf(run, danger.hunters);
    return danger;
}

int tollOf(const Run& run, std::vector<const Creature*> foes)
{
    std::ranges::sort(foes, {}, [](const Creature* foe) { return std::pair{foe->health, foe->id}; });
    const int blow = foes.empty() ? 1 : usualBlow(run);
    std::int64_t blows = 0;
    std::int64_t toll = 0;
    for (const Creature* foe : foes) {
        blows += (foe->health + blow - 1) / blow;
        toll += blows * meanRollOf(foe->stats.strength) / run.actionsPerTurn();
    }
    return static_cast<int>(std::min<std::int64_t>(toll, limits::statistic));
}

int usualBlow(const Run& run)
{
    int power = 0;
    for (const Damage& part : blowOf(run, run.player())) {
        power += part.amount;
    }
    return meanRollOf(power);
}

std::optional<Action> healInFight(const Run& run)
{
    const int wounds = run.player().stats.health - run.player().health;
    std::optional<Action> best;
    std::pair<int, int> most;
    for (BagCell cell = 0; cell < countOf(run.hero.inventory.bag) && wounds > 0; ++cell) {
        const Stack* stack = run.hero.inventory.at(cell);
        const int amount = stack != nullptr ? healingOf(*stack, run.hero, *run.content) : 0;
        if (const std::pair merit{std::min(amount, wounds), -amount}; merit > most) {
            most = merit;
            best = action::Use{carriedIn(cell)};
        }
    }
    return best;
}

std::optional<Action> useAid(const Run& run, const Danger& danger)
{
    for (BagCell cell = 0; cell < countOf(run.hero.inventory.bag); ++cell) {
        const Stack* stack = run.hero.inventory.at(cell);
        const EffectType* effect = stack != nullptr ? effectOf(run, *stack) : nullptr;
        if (effect == nullptr || !isAidInFight(*effect) || !run.hero.knows(run.itemType(stack->item))) {
            continue;
        }
        if (effect->range == 0 && !isAlreadyHelped(run, *effect)) {
            return action::Use{carriedIn(cell)};
        }
        if (const auto aim = effect->range > 0 ? aimFor(run, danger, *stack, *effect) : std::nullopt) {
            return action::Use{carriedIn(cell), aim};
        }
    }
    return std::nullopt;
}

std::optional<Action> chooseWeapon(const Run& run, bool isPressed)
{
    const Outfit outfit{run.hero, *run.content};
    const ItemType& hand = outfit.bestFor(Slot::Weapon);
    const ItemType& bow = outfit.bestFor(Slot::Weapon, true);
    const auto powerOf = [&run](const ItemType& weapon) {
        return worthOf(weapon) + (2 * run.player().stats.strength);
    };
    const int percentNeeded = isPressed ? 80 : 50;
    const bool shoots = outfit.shots() > 0 && powerOf(bow) * 100 >= powerOf(hand) * percentNeeded;
    const std::string& wanted = shoots ? bow.name : hand.name;
    const Inventory& inventory = run.hero.inventory;
    const auto cell = inventory.find([&wanted](const Stack& stack) { return stack.item == wanted; });
    const bool isWorthTime = !isPressed || !shoots;
    if (!cell || wanted == inventory.in(Slot::Weapon) || !isWorthTime
        || (inventory.at(*cell)->count > 1 && !contains(inventory.bag, std::nullopt))) {
        return std::nullopt;
    }
    return action::Equip{carriedIn(*cell), Slot::Weapon};
}

} // namespace mattock
