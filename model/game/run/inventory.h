#pragma once

#include "model/game/content/content.h"

#include <functional>

namespace mattock {

struct Stack {
    std::string item;
    int count = 1;
    /// Of a scroll. Scrolls of different levels do not stack.
    int level = 1;

    bool operator==(const Stack&) const = default;
    bool matches(const Stack& other) const { return item == other.item && level == other.level; }
};

/// A place in the bag, in reading order from 0.
using BagCell = int;

/// The content's item of that name, or a plain one that does nothing.
const ItemType& itemTypeOf(const Content& content, std::string_view name);

/// What the player carries.
struct Inventory {
    std::vector<std::optional<Stack>> bag;
    /// An item's name for each slot, or nothing.
    std::array<std::string, allSlots.size()> equipped;
    std::vector<int> keys;
    int gold = 0;

    bool operator==(const Inventory&) const = default;

    std::string& in(Slot slot) { return equipped.at(static_cast<std::size_t>(slot)); }
    const std::string& in(Slot slot) const { return equipped.at(static_cast<std::size_t>(slot)); }
    /// Null for an empty cell, and for one that the bag does not have.
    const Stack* at(BagCell cell) const;
    /// In the bag alone.
    int countOf(std::string_view item) const;
    /// The first cell whose stack `accepts` accepts.
    std::optional<BagCell> find(const std::function<bool(const Stack&)>& accepts) const;

    /// Tops up the stacks that there are, then starts new ones. Returns how many did not fit.
    int add(const Stack& stack, const Content& content);
    /// Takes up to `count` from a cell that holds something.
    Stack take(BagCell cell, int count);
    /// Takes up to `count` from the last stacks of `item`. Returns how many were missing.
    int remove(std::string_view item, int count);
    void addGold(std::int64_t amount);
    /// Gives the bag `cells` cells, or as few more as will hold what is in it.
    void resize(int cells);
};

} // namespace mattock
