#pragma once

#include "model/content/content.h"

namespace mattock {

struct Stack {
    std::string item;
    int count = 1;

    bool operator==(const Stack&) const = default;
};

/// What the player carries. Things of one type share a stack.
struct Inventory {
    std::vector<Stack> bag;
    /// An item's name for each slot, or nothing.
    std::array<std::string, allSlots.size()> equipped;
    std::vector<int> keys;
    int gold = 0;

    std::string& in(Slot slot) { return equipped.at(static_cast<std::size_t>(slot)); }
    const std::string& in(Slot slot) const { return equipped.at(static_cast<std::size_t>(slot)); }

    int countOf(std::string_view item) const;
    bool hasRoomFor(std::string_view item, int bagSize) const;
    void add(const std::string& item, int count);
    /// The bag must hold that many.
    void remove(std::string_view item, int count);
};

} // namespace mattock
