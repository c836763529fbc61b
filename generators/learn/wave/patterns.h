#pragma once

#include "model/collections.h"
#include "model/grid/orientation.h"
#include "model/map/tile_set.h"

namespace mattock {

/// The tiles of 3×3 cells, in reading order.
using TileWindow = std::array<TileId, 9>;

inline constexpr std::size_t windowMiddle = 4;

/// Where a place of a window lies from its middle.
constexpr Point offsetInWindow(std::size_t place)
{
    return {static_cast<int>(place % 3) - 1, static_cast<int>(place / 3) - 1};
}

TileWindow windowAt(const Grid<TileId>& tiles, Point middle);

/// Tiles to learn from. A window that holds void teaches nothing.
struct Example {
    Grid<TileId> tiles;
    /// Bit N is set where the orientation with code N is allowed.
    unsigned orientations = 1;

    bool allows(Orientation orientation) const { return ((orientations >> orientation.code) & 1U) != 0; }
};

/// The different windows of some examples, numbered as they are met, and which can stand beside which.
class Patterns {
public:
    static constexpr int none = -1;
    /// Far more than a painted example has. Any that come later are not learnt, which bounds the work.
    static constexpr int most = 4096;

    Patterns(std::span<const Example> examples, const TileSet& tiles);

    int count() const { return countOf(m_windows); }
    const TileWindow& operator[](int pattern) const { return m_windows[pattern]; }
    /// How often it occurs.
    int weightOf(int pattern) const { return m_weights[pattern]; }
    int find(const TileWindow& window) const { return m_slots[slotOf(window)]; }
    /// The patterns that agree with it on the six cells that they share, one step to `side`.
    std::span<const int> beside(int pattern, Side side) const
    {
        const auto [first, last] = m_ranges[indexOf(side)][pattern];
        return std::span{m_byOverlap[indexOf(side)]}.subspan(first, last - first);
    }
    /// Of the patterns that are set in `among`, those that others of them can continue for ever to all
    /// `sides`.
    std::vector<Flag> thatGoOn(std::vector<Flag> among, std::span<const Side> sides) const;
    /// Whether it can be continued for ever on all sides. The others fit only near an edge.
    bool isEndless(int pattern) const { return m_isEndless[pattern]; }

    bool isOpen(TileId tile) const { return m_isOpen[static_cast<std::size_t>(tile)]; }
    /// Whether its middle is a door that opens on wall or stands behind another. No level may have one, so
    /// such a window is not learnt.
    bool hasIdleDoor(const TileWindow& window) const;
    /// The commonest tile that cannot be walked on at the examples' edges, or else wall.
    TileId rock() const { return m_rock; }
    /// What a plain tunnel is laid with: floor, unless the examples have only other tiles to walk on.
    TileId ground() const;
    /// How many of `wholeShare` cells have each tile, by its number.
    const std::vector<int>& shares() const { return m_shares; }
    int openShare() const;
    static constexpr int wholeShare = 1024;

private:
    std::size_t slotOf(const TileWindow& window) const;
    void add(const TileWindow& window, int weight);
    void learn(const Example& example);
    void matchOverlaps(Side side);
    void measureShares(std::span<const Example> examples);

    std::vector<Flag> m_isOpen;
    std::vector<TileWindow> m_windows;
    std::vector<int> m_weights;
    /// A hash table of the patterns' numbers.
    std::vector<std::int16_t> m_slots;
    /// For each side, the patterns in the order of the cells with which they meet one from there, and the
    /// stretch of that order that each pattern meets.
    std::array<std::vector<int>, 4> m_byOverlap;
    std::array<std::vector<std::pair<int, int>>, 4> m_ranges;
    std::vector<Flag> m_isEndless;
    TileId m_rock = TileId::Wall;
    std::vector<int> m_shares;
};

} // namespace mattock
