#pragma once

#include "model/grid/grid.h"

namespace mattock {

/// Which cells of a map are taken. At one bit a cell even a large map stays in the cache, and a row of a room
/// is tested at once.
class Occupancy {
public:
    explicit Occupancy(Size size)
        : m_bounds{Rect::at({}, size)}, m_words{{size.height, (size.width / wordBits) + 1}}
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
            m_words[{word.y, word.x}] |= bitsOf(area, word.x);
        }
    }

    /// `cell` must lie on the map.
    bool isTaken(Point cell) const
    {
        return ((m_words[{cell.y, cell.x / wordBits}] >> (cell.x % wordBits)) & 1U) != 0;
    }

    /// Whether `area` lies on the map with none of its cells taken.
    bool isFree(Rect area) const
    {
        if (area.x < 0 || area.y < 0 || area.right() > m_bounds.width || area.bottom() > m_bounds.height) {
            return false;
        }
        for (int x = area.x / wordBits; x * wordBits < area.right(); ++x) {
            std::uint64_t taken = 0;
            for (const std::uint64_t word :
                 std::span{&m_words[{area.y, x}], static_cast<std::size_t>(area.height)}) {
                taken |= word;
            }
            if ((taken & bitsOf(area, x)) != 0) {
                return false;
            }
        }
        return true;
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
    /// Transposed, so that the rows of a room follow each other in memory.
    Grid<std::uint64_t> m_words;
};

} // namespace mattock
