#pragma once

#include "model/grid/grid.h"

#include <optional>

namespace mattock {

/// A mask with one bit to a cell, for the floods and counts that can take 64 cells at once.
class BitMask {
public:
    using Bits = std::uint64_t;

    /// Some of 64 cells that lie side by side. It means the same cells in every mask of one size.
    struct Word {
        int place = 0;
        Bits bits = 0;
    };

    /// For each of 64 cells, whether it is set and whether its neighbours are.
    struct Around {
        Bits own = 0;
        Bits left = 0;
        Bits right = 0;
        Bits above = 0;
        Bits below = 0;
        Bits aboveLeft = 0;
    };

    explicit BitMask(Size size);
    explicit BitMask(const Mask& mask);

    bool operator==(const BitMask&) const = default;
    /// False off the map.
    bool operator[](Point cell) const;
    /// Does nothing off the map.
    void set(Point cell, bool value);
    void add(Word word) { m_words[word.place] |= word.bits; }
    void subtract(const BitMask& other);

    /// In reading order.
    std::optional<Point> first() const;
    /// How many 4-connected regions it has.
    int regionCount() const;
    /// Clears the 4-connected region that holds `origin`, and returns its cells.
    std::vector<Word> takeRegion(Point origin);

    /// Calls `visit(cell)` for each set cell among those of `word`.
    template <class Visit>
    void forEachCell(Word word, Visit visit) const
    {
        const Point start = startOf(word.place);
        for (Bits bits = word.bits & m_words[word.place]; bits != 0; bits &= bits - 1) {
            visit(Point{start.x + std::countr_zero(bits), start.y});
        }
    }

    /// Calls `visit(cell)` for each set cell of the rows from `top` up to `bottom`, in reading order.
    template <class Visit>
    void forEachCellInRows(int top, int bottom, Visit visit) const
    {
        for (int place = placeOf({0, top}); place < placeOf({0, bottom}); ++place) {
            forEachCell({place, ~Bits{0}}, visit);
        }
    }

    /// How many of the set cells `pick` keeps. It turns an `Around` into the bits of those that count.
    template <class Pick>
    int countWhere(Pick pick) const
    {
        int count = 0;
        for (int place = placeOf({}); place < placeOf({0, m_size.height}); ++place) {
            if (const Bits own = m_words[place]; own != 0) {
                const Bits above = m_words[place - m_stride];
                const Around around{own,
                                    (own << 1U) | (m_words[place - 1] >> lastBit),
                                    (own >> 1U) | (m_words[place + 1] << lastBit),
                                    above,
                                    m_words[place + m_stride],
                                    (above << 1U) | (m_words[place - m_stride - 1] >> lastBit)};
                count += std::popcount(own & pick(around));
            }
        }
        return count;
    }

private:
    static constexpr int wordCells = 64;
    static constexpr unsigned lastBit = wordCells - 1;

    int placeOf(Point cell) const { return ((cell.y + 1) * m_stride) + (cell.x / wordCells) + 1; }
    Point startOf(int place) const { return {((place % m_stride) - 1) * wordCells, (place / m_stride) - 1}; }
    /// No bits for a cell that is off the map.
    Word wordOf(Point cell) const;
    /// Clears all that is joined to the seeds in `words`, and leaves what it cleared there.
    void drain(std::vector<Word>& words);

    Size m_size;
    /// An empty word before each row, and an empty row above and below, save checking bounds.
    int m_stride = 0;
    std::vector<Bits> m_words;
};

/// Up to 64 flags as bits, the first lowest.
BitMask::Bits packed(std::span<const Flag> flags);

} // namespace mattock
