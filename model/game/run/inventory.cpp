#include "model/game/run/inventory.h"

#include <limits>

namespace mattock {

const ItemType& itemTypeOf(const Content& content, std::string_view name)
{
    static const ItemType plain;
    const ItemType* type = findNamed(content.items, name);
    return type != nullptr ? *type : plain;
}

const Stack* Inventory::at(BagCell cell) const
{
    if (cell < 0 || cell >= std::ssize(bag)) {
        return nullptr;
    }
    const std::optional<Stack>& stack = bag[cell];
    return stack ? &*stack : nullptr;
}

int Inventory::countOf(std::string_view item) const
{
    int count = 0;
    for (const std::optional<Stack>& stack : bag) {
        count += stack && stack->item == item ? stack->count : 0;
    }
    return count;
}

std::optional<BagCell> Inventory::find(const std::function<bool(const Stack&)>& accepts) const
{
    for (BagCell cell = 0; cell < std::ssize(bag); ++cell) {
        if (const Stack* stack = at(cell); stack != nullptr && accepts(*stack)) {
            return cell;
        }
    }
    return std::nullopt;
}

int Inventory::add(const Stack& stack, const Content& content)
{
    const int most = itemTypeOf(content, stack.item).stack;
    int left = stack.count;
    for (std::optional<Stack>& held : bag) {
        if (held && held->matches(stack)) {
            const int added = std::clamp(most - held->count, 0, left);
            held->count += added;
            left -= added;
        }
    }
    for (std::optional<Stack>& held : bag) {
        if (!held && left > 0) {
            left -= held.emplace(Stack{stack.item, std::min(left, most), stack.level}).count;
        }
    }
    return left;
}

Stack Inventory::take(BagCell cell, int count)
{
    Stack rest = *at(cell);
    Stack taken = rest;
    taken.count = std::min(count, rest.count);
    rest.count -= taken.count;
    bag[cell] = rest.count > 0 ? std::optional{std::move(rest)} : std::nullopt;
    return taken;
}

int Inventory::remove(std::string_view item, int count)
{
    for (BagCell cell = mattock::countOf(bag) - 1; cell >= 0 && count > 0; --cell) {
        if (const Stack* stack = at(cell); stack != nullptr && stack->item == item) {
            count -= take(cell, count).count;
        }
    }
    return count;
}

void Inventory::addGold(std::int64_t amount)
{
    gold = static_cast<int>(std::min<std::int64_t>(gold + amount, std::numeric_limits<int>::max()));
}

void Inventory::resize(int cells)
{
    for (BagCell cell = mattock::countOf(bag) - 1; cell >= 0 && std::ssize(bag) > cells; --cell) {
        if (!bag[cell]) {
            bag.erase(bag.begin() + cell);
        }
    }
    bag.resize(std::max(cells, mattock::countOf(bag)));
}

} // namespace mattock
