#pragma once

#include "model/grid/grid.h"

namespace mattock {

/// Which cells of a map are taken. At one bit a cell even a large map stays in the cache, and a row of a room
/// is tested at once.
class Occupancy {
public:
    explicit Occupancy(Size size)
        : m_bounds{Rect::at({}, size)}, m_words{{(size.width / wordBits) + 1, size.height}}
    {
    }

    explicit Occupancy(const Mask& taken) : Occupancy{taken.size()}
    {
        for (const Point cell : taken.bounds()) {
            if (taken[cell]) {
                take(Rect::at(cell));
            }
        }
    }

    /// `area` must lie on the map.
    void take(Rect area)
    {
        for (const Point word : wordsOf(area)) {
            m_words[word] |= bitsOf(area, word.x);
        }
    }

    /// `cell` must lie on the map.
    bool isTaken(Point cell) const
    {
        return ((m_words[{cell.x / wordBits, cell.y}] >> (cell.x % wordBits)) & 1U) != 0;
    }

    /// Whether `area` lies on the map with none of its cells taken.
    bool isFree(Rect area) const
    {
        if (!m_bounds.contains(area.corner())
            || !m_bounds.contains(Point{area.right() - 1, area.bottom() - 1})) {
            return false;
        }
        const Rect words = wordsOf(area);
        std::uint64_t taken = 0;
        for (int x = words.x; x < words.right() && taken == 0; ++x) {
            for (int y = words.y; y < words.bottom(); ++y) {
                taken |= m_words[{x, y}];
            }
            taken &= bitsOf(area, x);
        }
        return taken == 0;
    }

private:
    static constexpr int wordBits = 64;

    static Rect wordsOf(Rect area)
    {
        const int first = area.x / wordBits;
        return {first, area.y, ((area.right() - 1) / wordBits) - first + 1, area.height};
    }

    static std::uint64_t bitsOf(Rect area, int word)
    {
        constexpr std::uint64_t all = ~std::uint64_t{0};
        return (all << std::max(0, area.x - (word * wordBits)))
               & (all >> std::max(0, ((word + 1) * wordBits) - area.right()));
    }

    Rect m_bounds;
    Grid<std::uint64_t> m_words;
};

} // namespace mattock
