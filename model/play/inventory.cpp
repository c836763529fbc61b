#include "model/play/inventory.h"

namespace mattock {

int Inventory::countOf(std::string_view item) const
{
    const auto stack = std::ranges::find(bag, item, &Stack::item);
    return stack == bag.end() ? 0 : stack->count;
}

bool Inventory::hasRoomFor(std::string_view item, int bagSize) const
{
    return countOf(item) > 0 || std::ssize(bag) < bagSize;
}

void Inventory::add(const std::string& item, int count)
{
    if (const auto stack = std::ranges::find(bag, item, &Stack::item); stack != bag.end()) {
        stack->count += count;
    } else {
        bag.push_back({item, count});
    }
}

void Inventory::remove(std::string_view item, int count)
{
    const auto stack = std::ranges::find(bag, item, &Stack::item);
    stack->count -= count;
    if (stack->count == 0) {
        bag.erase(stack);
    }
}

} // namespace mattock
