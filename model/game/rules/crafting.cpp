#include "model/game/rules/crafting.h"

#include "model/game/rules/items.h"
#include "model/game/wording/naming.h"

#include <fmt/core.h>

namespace mattock {

namespace {

template <class T>
const T* findTyped(const std::vector<T>& items, const std::string& typed)
{
    const auto found =
        std::ranges::find(items, typedName(typed), [](const T& item) { return typedName(item.name); });
    return found != items.end() ? &*found : nullptr;
}

/// Uses up `needs`, which must all be held, and stows `made`.
Verdict exchangeFor(Run& run, const std::vector<Portion>& needs, const Stack& made, Events& events)
{
    Inventory after = run.hero.inventory;
    const ItemType& type = run.itemType(made.item);
    Stack rest = made;
    for (const Portion& need : needs) {
        for (int missing = after.remove(need.item, need.count); missing > 0; --missing) {
            const Slot slot =
                *std::ranges::find(allSlots, need.item, [&after](Slot each) { return after.in(each); });
            // An upgrade stays in the hand that held what it was made from.
            const bool takesItsPlace = rest.count > 0 && contains(type.slots, slot);
            after.in(slot) = takesItsPlace ? made.item : "";
            rest.count -= takesItsPlace ? 1 : 0;
        }
    }
    if (type.gold > 0) {
        after.addGold(std::int64_t{type.gold} * rest.count);
    } else if (after.add(rest, *run.content) > 0) {
        return Refusal{fmt::format("your bag has no room for the {}", spokenName(made.item))};
    }
    run.hero.inventory = std::move(after);
    if (type.scroll) {
        run.hero.identified.insert(type.name);
    }
    for (const Portion& need : needs) {
        events.emplace_back(event::Spend{{need.item, need.count}});
    }
    events.emplace_back(event::Craft{made});
    return std::nullopt;
}

const ItemType* inkFor(const Run& run, const Carried& typed)
{
    const std::optional<BagCell> named = findCarried(run, typed);
    const ItemType* best = nullptr;
    for (BagCell cell = 0; cell < countOf(run.hero.inventory.bag); ++cell) {
        const Stack* stack = run.hero.inventory.at(cell);
        const ItemType* type =
            stack != nullptr && (typed.empty() || cell == named) ? &run.itemType(stack->item) : nullptr;
        if (type != nullptr && type->tool == Tool::Ink && (best == nullptr || type->level > best->level)) {
            best = type;
        }
    }
    return best;
}

} // namespace

int countHeld(const Inventory& inventory, std::string_view item)
{
    return item.empty()
               ? 0
               : inventory.countOf(item) + static_cast<int>(std::ranges::count(inventory.equipped, item));
}

std::vector<Portion> missingFor(const Recipe& recipe, const Inventory& inventory)
{
    std::map<std::string, int> needed;
    for (const Portion& need : recipe.needs) {
        needed[need.item] += need.count;
    }
    std::vector<Portion> missing;
    for (const auto& [item, count] : needed) {
        if (const int lacking = count - countHeld(inventory, item); lacking > 0) {
            missing.push_back({item, lacking});
        }
    }
    return missing;
}

Verdict craft(Run& run, const std::string& recipe, Events& events)
{
    const Recipe* found = findTyped(run.content->recipes, recipe);
    if (found == nullptr || findNamed(run.content->items, found->makes) == nullptr) {
        return Refusal{fmt::format("there is no recipe for {}", spokenName(recipe))};
    }
    const auto lacking = transformed(missingFor(*found, run.hero.inventory), [](const Portion& portion) {
        return fmt::format("{} {}", portion.count, spokenName(portion.item));
    });
    if (!lacking.empty()) {
        return Refusal{"you lack " + listed(lacking)};
    }
    return exchangeFor(run, found->needs, {found->makes, found->count}, events);
}

Verdict writeScroll(Run& run, const action::Write& write, Events& events)
{
    const ItemType* scroll = findTyped(run.content->items, write.scroll);
    if (scroll == nullptr || !scroll->scroll || !run.hero.knows(*scroll)) {
        return Refusal{fmt::format("you do not know how to write a {}", spokenName(write.scroll))};
    }
    const ItemType* paper = run.carried(Tool::Paper);
    const ItemType* ink = inkFor(run, write.ink);
    std::vector<std::string> lacking;
    for (const auto& [held, name] : {std::pair{run.carried(Tool::Quill), "a quill"},
                                     {paper, "a blank scroll"},
                                     {ink, write.ink.empty() ? "ink" : "that ink"}}) {
        if (held == nullptr) {
            lacking.emplace_back(name);
        }
    }
    if (!lacking.empty()) {
        return Refusal{"you lack " + listed(lacking)};
    }
    return exchangeFor(run, {{paper->name}, {ink->name}}, {scroll->name, 1, ink->level}, events);
}

} // namespace mattock
