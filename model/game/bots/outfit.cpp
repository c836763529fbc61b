#include "model/game/bots/outfit.h"

#include "model/game/bots/bot_gear.h"
#include "model/game/rules/crafting.h"
#include "model/game/rules/using.h"

namespace mattock {

const ItemType& Outfit::bestFor(Slot slot, bool shoots) const
{
    const ItemType* best = &typeOf({});
    const auto consider = [&](const ItemType& type) {
        if (contains(type.slots, slot) && type.ammo.empty() != shoots && worthOf(type) > worthOf(*best)) {
            best = &type;
        }
    };
    consider(typeOf(m_hero->inventory.in(slot)));
    for (const std::optional<Stack>& stack : m_hero->inventory.bag) {
        if (stack) {
            consider(typeOf(stack->item));
        }
    }
    return *best;
}

int Outfit::gainFrom(const ItemType& item) const
{
    int gain = 0;
    for (const Slot slot : item.slots) {
        gain = std::max(gain, worthOf(item) - worthOf(bestFor(slot, !item.ammo.empty())));
    }
    return gain;
}

int Outfit::shots() const
{
    return m_hero->inventory.countOf(bestFor(Slot::Weapon, true).ammo);
}

int Outfit::healing() const
{
    int total = 0;
    for (const std::optional<Stack>& stack : m_hero->inventory.bag) {
        total += stack ? healingOf(*stack, *m_hero, *m_content) * stack->count : 0;
    }
    return total;
}

Want Outfit::wantOf(const Stack& stack) const
{
    const ItemType& type = typeOf(stack.item);
    const Inventory& inventory = m_hero->inventory;
    const bool isSpare = countHeld(inventory, stack.item) > 1;
    const auto isBestFor = [&](Slot slot) {
        return !isSpare && inventory.in(slot) != stack.item
               && bestFor(slot, !type.ammo.empty()).name == stack.item;
    };
    if (gainFrom(type) > 0 || std::ranges::any_of(type.slots, isBestFor)
        || (type.tool == Tool::Mop && !isSpare)) {
        return Want::Essential;
    }
    // One stack of a thing is enough, but for healing.
    const bool isPlenty = inventory.countOf(stack.item) > type.stack;
    if (healingOf(stack, *m_hero, *m_content) > 0) {
        return isPlenty ? Want::Aid : Want::Essential;
    }
    const EffectType* effect = findNamed(m_content->effects, type.effect);
    if (isPlenty) {
        return Want::Junk;
    }
    if (bestFor(Slot::Weapon, true).ammo == stack.item) {
        return Want::Essential;
    }
    if (!m_hero->knows(type) || (effect != nullptr && isAidInFight(*effect))) {
        return Want::Aid;
    }
    return type.gathered ? Want::Ingredient : Want::Junk;
}

bool Outfit::wouldTake(const Stack& stack) const
{
    const ItemType& type = typeOf(stack.item);
    const Inventory& inventory = m_hero->inventory;
    if (type.gold > 0 || inventory.find([&](const Stack& held) {
            return held.matches(stack) && held.count + stack.count <= type.stack;
        })) {
        return true;
    }
    // It is judged as it would be in the bag, so that nothing is taken only to be dropped again.
    Hero laden{.level = m_hero->level, .inventory = inventory, .identified = m_hero->identified};
    if (laden.inventory.add(stack, *m_content) > 0) {
        return false;
    }
    const Outfit after{laden, *m_content};
    const Want want = after.wantOf(stack);
    if (want == Want::Junk) {
        constexpr int roomToSpare = 4;
        return type.price > 0 && after.freeCells() >= roomToSpare;
    }
    const std::optional<BagCell> least = after.freeCells() == 0 ? after.leastWanted() : std::nullopt;
    return !least || after.wantOf(*laden.inventory.at(*least)) < want;
}

std::optional<Action> Outfit::tidy() const
{
    const Inventory& inventory = m_hero->inventory;
    if (const std::optional<BagCell> least = freeCells() == 0 ? leastWanted() : std::nullopt;
        least && wantOf(*inventory.at(*least)) < Want::Essential) {
        return action::Drop{carriedIn(*least)};
    }
    for (BagCell cell = 0; cell < countOf(inventory.bag); ++cell) {
        const Stack* stack = inventory.at(cell);
        const ItemType& type = typeOf(stack != nullptr ? stack->item : "");
        if (stack != nullptr && !m_hero->knows(type)
            && m_hero->experience >= identifyCost(*stack, m_content->rules)) {
            return action::Identify{carriedIn(cell)};
        }
        for (const Slot slot : type.slots) {
            // What is in the hand depends on the fight.
            if (slot != Slot::Weapon && bestFor(Slot::Weapon).name != type.name && freeCells() > 0
                && worthOf(type) > worthOf(typeOf(inventory.in(slot)))) {
                return action::Equip{carriedIn(cell), slot};
            }
        }
    }
    const auto recipe =
        std::ranges::find_if(m_content->recipes, [this](const Recipe& each) { return wouldCraft(each); });
    return recipe != m_content->recipes.end() ? std::optional<Action>{action::Craft{recipe->name}}
                                              : std::nullopt;
}

std::optional<BagCell> Outfit::leastWanted() const
{
    std::optional<std::tuple<Want, int, BagCell>> least;
    for (BagCell cell = 0; cell < countOf(m_hero->inventory.bag); ++cell) {
        if (const Stack* stack = m_hero->inventory.at(cell)) {
            const std::tuple rank{wantOf(*stack), typeOf(stack->item).price * stack->count * stack->level,
                                  cell};
            least = std::min(least.value_or(rank), rank);
        }
    }
    return least ? std::optional{std::get<2>(*least)} : std::nullopt;
}

bool Outfit::wouldCraft(const Recipe& recipe) const
{
    const Inventory& inventory = m_hero->inventory;
    const auto isHeld = [&inventory](const Portion& need) {
        return countHeld(inventory, need.item) >= need.count;
    };
    if (recipe.needs.empty() || !std::ranges::all_of(recipe.needs, isHeld)
        || !missingFor(recipe, inventory).empty()) {
        return false;
    }
    const ItemType& made = typeOf(recipe.makes);
    if (!made.slots.empty()) {
        return freeCells() >= recipe.count && gainFrom(made) > 0;
    }
    // Supplies are made only of what is wanted less, so no two recipes can undo each other.
    const Stack supply{recipe.makes, recipe.count};
    const auto isSpare = [this](const Portion& need) { return wantOf({need.item}) <= Want::Ingredient; };
    return made.tool == Tool::None && wantOf(supply) >= Want::Aid
           && std::ranges::all_of(recipe.needs, isSpare)
           && inventory.countOf(made.name) + recipe.count <= made.stack && wouldTake(supply);
}

int Outfit::freeCells() const
{
    return static_cast<int>(std::ranges::count(m_hero->inventory.bag, std::optional<Stack>{}));
}

bool isAidInFight(const EffectType& effect)
{
    if (effect.range > 0) {
        return contains(std::array{EffectKind::Harm, EffectKind::Blast, EffectKind::Sluggishness},
                        effect.kind);
    }
    return contains(std::array{EffectKind::Summon, EffectKind::Speed, EffectKind::Regeneration}, effect.kind);
}

} // namespace mattock
