#include "model/game/rules/items.h"

#include "model/game/rules/exploring.h"
#include "model/game/run/run_cells.h"
#include "model/game/wording/naming.h"

#include <fmt/core.h>

namespace mattock {

namespace {

/// Puts one item in that cell if it is free, and otherwise wherever it fits.
bool stow(Inventory& inventory, const std::string& item, std::optional<BagCell> cell, const Content& content)
{
    if (cell && *cell < countOf(inventory.bag) && inventory.at(*cell) == nullptr) {
        inventory.bag[*cell] = Stack{item};
        return true;
    }
    return inventory.add({item}, content) == 0;
}

} // namespace

std::optional<BagCell> findCarried(const Run& run, const Carried& typed)
{
    const Inventory& inventory = run.hero.inventory;
    if (const int number = typed.starts_with('@') ? parseInt(typed.substr(1)).value_or(0) : 0; number > 0) {
        return inventory.at(number - 1) != nullptr ? std::optional{number - 1} : std::nullopt;
    }
    const std::string wanted = typedName(typed);
    return inventory.find([&](const Stack& stack) {
        return typedName(stack.item) == wanted || typedName(itemName(stack.item, run)) == wanted
               || (wanted == "unknown-scroll" && !run.hero.knows(run.itemType(stack.item)));
    });
}

Refusal notCarried(const Carried& typed)
{
    return {typed.starts_with('@') ? "that cell of your bag is empty"
                                   : fmt::format("there is no {} in your bag", spokenName(typed))};
}

bool pickUp(Run& run, const RunObject& item, Events& events)
{
    Stack stack = item.stack();
    const int gold = run.itemType(item.type).gold;
    const int left = gold > 0 ? 0 : run.hero.inventory.add(stack, *run.content);
    if (left == stack.count) {
        return false;
    }
    run.hero.inventory.addGold(std::int64_t{gold} * stack.count);
    RunObject rest = run.objects.remove(item);
    if (left > 0) {
        rest.values.set(fields::count, left);
        run.objects.add(std::move(rest));
    }
    stack.count -= left;
    events.emplace_back(event::Take{std::move(stack)});
    return true;
}

Verdict takeItems(Run& run, Events& events)
{
    const Point here = run.player().at;
    const std::size_t before = events.size();
    gatherHere(run, events);
    for (const RunObject* item : run.objects.at(here, kinds::item)) {
        pickUp(run, *item, events);
    }
    if (events.size() > before) {
        return std::nullopt;
    }
    return Refusal{run.objects.find(here, kinds::item) != nullptr ? "your bag is full"
                                                                  : "there is nothing here to take"};
}

Verdict dropItem(Run& run, const action::Drop& drop, Events& events)
{
    const auto cell = findCarried(run, drop.item);
    if (!cell) {
        return notCarried(drop.item);
    }
    const int count = drop.count.value_or(limits::statistic);
    if (count < 1) {
        return Refusal{"you must drop at least one"};
    }
    dropAt(run, CreatureId::Player, run.hero.inventory.take(*cell, count), run.player().at, events);
    return std::nullopt;
}

Verdict equipItem(Run& run, const action::Equip& equip, Events& events)
{
    const auto cell = findCarried(run, equip.item);
    if (!cell) {
        return notCarried(equip.item);
    }
    Inventory after = run.hero.inventory;
    const std::string item = after.take(*cell, 1).item;
    const std::vector<Slot>& fitting = run.itemType(item).slots;
    if (fitting.empty()) {
        return Refusal{fmt::format("the {} cannot be equipped", itemName(item, run))};
    }
    const Slot slot = equip.slot.value_or(fitting.front());
    if (!contains(fitting, slot)) {
        return Refusal{fmt::format("the {} does not fit the {} slot", itemName(item, run), slotNames[slot])};
    }
    const std::string old = std::exchange(after.in(slot), item);
    if (!old.empty() && !stow(after, old, cell, *run.content)) {
        return Refusal{fmt::format("your bag has no room for the {}", itemName(old, run))};
    }
    run.hero.inventory = std::move(after);
    events.emplace_back(event::Equip{item, slot});
    return std::nullopt;
}

Verdict unequipItem(Run& run, const action::Unequip& unequip, Events& events)
{
    Inventory& inventory = run.hero.inventory;
    const std::string item = inventory.in(unequip.slot);
    if (item.empty()) {
        return Refusal{fmt::format("your {} slot is empty", slotNames[unequip.slot])};
    }
    if (!stow(inventory, item, unequip.to, *run.content)) {
        return Refusal{fmt::format("your bag has no room for the {}", itemName(item, run))};
    }
    inventory.in(unequip.slot).clear();
    events.emplace_back(event::Unequip{item, unequip.slot});
    return std::nullopt;
}

Verdict arrangeBag(Run& run, const action::Arrange& arrange)
{
    Inventory& inventory = run.hero.inventory;
    const Stack* source = inventory.at(arrange.from);
    if (source == nullptr) {
        return notCarried(carriedIn(arrange.from));
    }
    const int wanted = std::min(arrange.count.value_or(source->count), source->count);
    if (arrange.to < 0 || arrange.to >= countOf(inventory.bag) || arrange.to == arrange.from || wanted < 1) {
        return Refusal{"nothing would move"};
    }
    const Stack* target = inventory.at(arrange.to);
    if (target != nullptr && !target->matches(*source)) {
        if (wanted < source->count) {
            return Refusal{"something else is in that cell"};
        }
        std::swap(inventory.bag[arrange.from], inventory.bag[arrange.to]);
        return std::nullopt;
    }
    const int held = target != nullptr ? target->count : 0;
    const int room = run.itemType(source->item).stack - held;
    if (room <= 0) {
        return Refusal{"that stack is full"};
    }
    Stack moved = inventory.take(arrange.from, std::min(wanted, room));
    moved.count += held;
    inventory.bag[arrange.to] = std::move(moved);
    return std::nullopt;
}

} // namespace mattock
