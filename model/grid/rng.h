#pragma once

#include "model/collections.h"
#include "model/grid/geometry.h"

#include <cstdint>
#include <string_view>
#include <utility>

namespace mattock {

/// Spreads every bit of `value` over the result (the SplitMix64 finaliser).
constexpr std::uint64_t scramble(std::uint64_t value)
{
    value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27U)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31U);
}

/// FNV-1a, scrambled. Stored seeds depend on it.
constexpr std::uint64_t hashText(std::string_view text)
{
    std::uint64_t hash = 0xcbf29ce484222325U;
    for (const char letter : text) {
        hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3U;
    }
    return scramble(hash);
}

/// A stream of random numbers that is the same on every machine. Stored seeds depend on every function here.
///
/// Never draw twice in one function call's arguments or one arithmetic expression: compilers order those
/// differently. Braced lists are safe.
class Rng {
public:
    constexpr explicit Rng(std::uint64_t seed) : m_origin{seed}, m_state{seed} {}

    /// An independent stream that depends on the key alone, not on what has been drawn from this one.
    constexpr Rng fork(std::uint64_t key) const { return Rng{scramble(scramble(m_origin + gamma) ^ key)}; }
    constexpr Rng fork(std::string_view name) const { return fork(hashText(name)); }
    constexpr Rng forkAt(Point cell) const
    {
        return fork((std::uint64_t{static_cast<std::uint32_t>(cell.y)} << 32U)
                    | static_cast<std::uint32_t>(cell.x));
    }

    constexpr std::uint64_t next() { return scramble(m_state += gamma); }
    /// From 0 to `count` - 1.
    constexpr int below(int count)
    {
        return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(count)) >> 32U);
    }
    /// Both ends included.
    constexpr int between(int low, int high) { return low + below(high - low + 1); }
    constexpr bool percent(int chance) { return below(100) < chance; }
    constexpr Point cellIn(Rect area) { return {area.x + below(area.width), area.y + below(area.height)}; }

    template <class Container>
    const auto& pick(const Container& items)
    {
        return items[below(countOf(items))];
    }

    template <class Container>
    void shuffle(Container& items)
    {
        for (int left = countOf(items); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

    /// One of `items`, in proportion to `weightOf` it; null if nothing has weight.
    template <class T, class Weigh>
    const T* pickWeighted(const std::vector<T>& items, Weigh weightOf)
    {
        std::uint64_t total = 0;
        for (const T& item : items) {
            total += weightOf(item);
        }
        std::uint64_t roll = total == 0 ? 0 : next() % total;
        for (const T& item : items) {
            const std::uint64_t weight = weightOf(item);
            if (roll < weight) {
                return &item;
            }
            roll -= weight;
        }
        return nullptr;
    }

    constexpr std::uint64_t state() const { return m_state; }

private:
    static constexpr std::uint64_t gamma = 0x9e3779b97f4a7c15U;

    std::uint64_t m_origin;
    std::uint64_t m_state;
};

} // namespace mattock
