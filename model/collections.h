#pragma once

#include <algorithm>
#include <iterator>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mattock {

/// A container's size in the integer type that cells and dice use.
template <class Container>
constexpr int countOf(const Container& container)
{
    return static_cast<int>(std::size(container));
}

template <class Container, class Value>
bool contains(const Container& container, const Value& value)
{
    return std::find(std::begin(container), std::end(container), value) != std::end(container);
}

/// The element whose `name` is `name`, or null.
template <class T>
const T* findNamed(const std::vector<T>& items, std::string_view name)
{
    const auto found = std::ranges::find(items, name, &T::name);
    return found == items.end() ? nullptr : &*found;
}

/// What `handle` points to, or else itself.
template <class Handle>
const auto& heldBy(const Handle& handle)
{
    if constexpr (requires { *handle; }) {
        return std::as_const(*handle);
    } else {
        return handle;
    }
}

/// What `convert` makes of each of `items`, in their order.
template <class Items, class Convert>
auto transformed(const Items& items, Convert convert)
{
    std::vector<std::remove_cvref_t<std::invoke_result_t<Convert&, decltype(*items.begin())>>> results;
    if constexpr (std::ranges::sized_range<Items>) {
        results.reserve(items.size());
    }
    std::ranges::transform(items, std::back_inserter(results), convert);
    return results;
}

template <class T>
std::vector<std::string> namesOf(const std::vector<T>& items)
{
    return transformed(items, [](const T& item) { return std::string{heldBy(item).name}; });
}

/// Joins lambdas into one visitor for `std::visit`.
template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace mattock
