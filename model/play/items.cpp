#include "model/play/items.h"

#include <fmt/core.h>

#include <limits>
#include <utility>

namespace mattock {

namespace {

/// The bag's own spelling of an item that was typed in any letter case, with dashes or spaces.
std::optional<std::string> carried(const Run& run, const std::string& typed)
{
    const auto plain = [](const std::string& name) {
        std::string text = lowered(name);
        std::ranges::replace(text, ' ', '-');
        return text;
    };
    for (const Stack& stack : run.inventory.bag) {
        if (plain(stack.item) == plain(typed)) {
            return stack.item;
        }
    }
    return std::nullopt;
}

Refusal notCarried(const std::string& typed)
{
    return {fmt::format("there is no {} in your bag", typed)};
}

} // namespace

void takeKeysAndTreasure(Run& run, Events& events)
{
    std::erase_if(run.things, [&](const Entity& thing) {
        if (thing.at != run.player().at) {
            return false;
        }
        if (thing.kind == EntityKind::Key) {
            run.inventory.keys.push_back(thing.key);
            events.emplace_back(event::Take{"key", 1});
            return true;
        }
        const ItemType* type =
            thing.kind == EntityKind::Item ? findNamed(run.content->items, thing.type) : nullptr;
        if (type == nullptr || type->gold == 0) {
            return false;
        }
        const std::int64_t purse = run.inventory.gold + (std::int64_t{type->gold} * thing.count);
        run.inventory.gold = static_cast<int>(std::min<std::int64_t>(purse, std::numeric_limits<int>::max()));
        events.emplace_back(event::Take{thing.type, thing.count});
        return true;
    });
}

std::optional<Refusal> takeItems(Run& run, Events& events)
{
    takeKeysAndTreasure(run, events);
    std::erase_if(run.things, [&](const Entity& thing) {
        if (thing.at != run.player().at || thing.kind != EntityKind::Item
            || !run.inventory.hasRoomFor(thing.type, run.content->rules.bagSize)) {
            return false;
        }
        run.inventory.add(thing.type, thing.count);
        events.emplace_back(event::Take{thing.type, thing.count});
        return true;
    });
    if (!events.empty()) {
        return std::nullopt;
    }
    return Refusal{run.thingAt(run.player().at, EntityKind::Item) != nullptr
                       ? "your bag is full"
                       : "there is nothing here to take"};
}

std::optional<Refusal> useItem(Run& run, const std::string& typed, Events& events)
{
    const auto item = carried(run, typed);
    if (!item) {
        return notCarried(typed);
    }
    const ItemType* type = findNamed(run.content->items, *item);
    if (type == nullptr || countOf(type->effect) == 0) {
        return Refusal{fmt::format("the {} cannot be used", *item)};
    }
    Creature& player = run.player();
    const int healed = std::min(countOf(type->effect), player.stats.health - player.health);
    if (healed == 0) {
        return Refusal{"you are not hurt"};
    }
    player.health += healed;
    run.inventory.remove(*item, 1);
    events.emplace_back(event::Use{*item, healed});
    return std::nullopt;
}

std::optional<Refusal> equipItem(Run& run, const std::string& typed, Events& events)
{
    const auto item = carried(run, typed);
    if (!item) {
        return notCarried(typed);
    }
    const ItemType* type = findNamed(run.content->items, *item);
    if (type == nullptr || type->slots.empty()) {
        return Refusal{fmt::format("the {} cannot be equipped", *item)};
    }
    const Slot slot = type->slots.front();
    Inventory after = run.inventory;
    after.remove(*item, 1);
    if (const std::string old = std::exchange(after.in(slot), *item); !old.empty()) {
        if (!after.hasRoomFor(old, run.content->rules.bagSize)) {
            return Refusal{fmt::format("your bag has no room for the {}", old)};
        }
        after.add(old, 1);
    }
    run.inventory = std::move(after);
    events.emplace_back(event::Equip{*item, slot});
    return std::nullopt;
}

std::optional<Refusal> dropItem(Run& run, const std::string& typed, Events& events)
{
    const auto item = carried(run, typed);
    if (!item) {
        return notCarried(typed);
    }
    const int count = run.inventory.countOf(*item);
    run.inventory.remove(*item, count);
    run.things.push_back({.kind = EntityKind::Item, .at = run.player().at, .type = *item, .count = count});
    events.emplace_back(event::Drop{CreatureId::Player, *item, count, run.player().at});
    return std::nullopt;
}

} // namespace mattock
