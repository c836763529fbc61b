#include "model/game/bots/bot_gear.h"

#include "model/game/rules/crafting.h"
#include "model/game/rules/using.h"

namespace mattock {

namespace {

/// The slot in which it would be better than what is there.
std::optional<Slot> slotImprovedBy(const Run& run, const ItemType& item)
{
    for (const Slot slot : item.slots) {
        // It keeps to weapons that need no ammunition.
        const auto worth = [](const ItemType& type) { return type.ammo.empty() ? worthOf(type) : 0; };
        if (worth(item) > worth(run.equipped(slot))) {
            return slot;
        }
    }
    return std::nullopt;
}

int healingOf(const Run& run, const Stack& stack)
{
    return healingOf(stack, run.hero, *run.content);
}

bool hasUseFor(const Run& run, const Stack& stack)
{
    const ItemType& type = run.itemType(stack.item);
    const bool isOnlyMop = type.tool == Tool::Mop && run.hero.inventory.countOf(stack.item) <= 1;
    return type.gold > 0 || type.gathered || !run.hero.knows(type) || healingOf(run, stack) > 0
           || slotImprovedBy(run, type) || isOnlyMop;
}

bool hasFreeCell(const Run& run)
{
    return contains(run.hero.inventory.bag, std::nullopt);
}

} // namespace

int worthOf(const ItemType& item)
{
    int worth = (2 * item.armour) + item.glow.radius;
    for (const Damage& dealt : item.damage) {
        worth += 2 * dealt.amount;
    }
    for (const Damage& resisted : item.resists) {
        worth += resisted.amount;
    }
    return worth;
}

int healingOf(const Stack& stack, const Hero& hero, const Content& content)
{
    const ItemType& type = itemTypeOf(content, stack.item);
    const EffectType* effect = findNamed(content.effects, type.effect);
    const bool heals =
        effect != nullptr && effect->kind == EffectKind::Heal && effect->range == 0 && hero.knows(type);
    return heals ? effect->amountOn(fullHealthOf(hero, content.rules), effectLevelOf(stack, type)) : 0;
}

std::optional<Action> healIfNeeded(const Run& run)
{
    const Creature& player = run.player();
    std::optional<Action> best;
    int most = 0;
    for (BagCell cell = 0;
         cell < countOf(run.hero.inventory.bag) && player.health * 5 <= player.stats.health * 2; ++cell) {
        if (const Stack* stack = run.hero.inventory.at(cell);
            stack != nullptr && healingOf(run, *stack) > most) {
            most = healingOf(run, *stack);
            best = action::Use{carriedIn(cell)};
        }
    }
    return best;
}

std::optional<Action> improveGear(const Run& run)
{
    const Inventory& inventory = run.hero.inventory;
    for (BagCell cell = 0; cell < countOf(inventory.bag); ++cell) {
        const Stack* stack = inventory.at(cell);
        if (stack == nullptr) {
            continue;
        }
        const ItemType& type = run.itemType(stack->item);
        if (const auto slot = slotImprovedBy(run, type); slot && (stack->count == 1 || hasFreeCell(run))) {
            return action::Equip{carriedIn(cell), slot};
        }
        if (!run.hero.knows(type) && run.hero.experience >= identifyCost(*stack, run.rules())) {
            return action::Identify{carriedIn(cell)};
        }
        if (!hasFreeCell(run) && !hasUseFor(run, *stack)) {
            return action::Drop{carriedIn(cell)};
        }
    }
    for (const Recipe& recipe :
         hasFreeCell(run) ? std::span{run.content->recipes} : std::span<const Recipe>{}) {
        const bool canAfford =
            !recipe.needs.empty() && std::ranges::all_of(recipe.needs, [&inventory](const Portion& need) {
                return countHeld(inventory, need.item) >= need.count;
            });
        if (canAfford && recipe.count == 1 && missingFor(recipe, inventory).empty()
            && (slotImprovedBy(run, run.itemType(recipe.makes)) || healingOf(run, {recipe.makes}) > 0)) {
            return action::Craft{recipe.name};
        }
    }
    return std::nullopt;
}

bool isWorthTaking(const Run& run, const RunObject& item)
{
    const ItemType& type = run.itemType(item.type);
    const bool isSpareMop = type.tool == Tool::Mop && run.carried(Tool::Mop) != nullptr;
    return type.gold > 0 || (hasFreeCell(run) && !isSpareMop && hasUseFor(run, item.stack()));
}

} // namespace mattock
