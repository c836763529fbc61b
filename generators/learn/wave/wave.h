#pragma once

#include "generators/learn/wave/lattice.h"
#include "generators/learn/wave/pattern_sets.h"
#include "model/grid/rng.h"

namespace mattock {

/// A map on its way to looking like the examples.
struct Likeness {
    /// Void where nothing has been laid yet.
    Grid<TileId> tiles;
    /// The cells that must stay as they are, which include the whole edge.
    Mask fixed;

    /// The middles of its windows.
    Rect inside() const { return tiles.bounds().grown(-1); }
};

/// Some cells to be laid, or laid again, so that they agree with all round them.
struct WaveTask {
    Rect cells;
    /// So many empty cells beyond them must be left with some choice.
    int ahead = 0;
    /// Each window stays as it is, if it still can.
    bool changesLittle = false;
    /// Where windows cannot agree, they disagree, so it cannot fail.
    bool isLenient = false;
    /// Windows that are no pattern now may stay so, but for those with their middles here.
    Rect mustFit;
    /// Cells that must come out walkable or, if it `shuts`, not walkable.
    std::span<const Point> forced;
    bool shuts = false;
    /// Null, or what keeps the cells in step.
    const Lattice* lattice = nullptr;
};

/// A level must be made quickly. A few cells that a designer is looking at can have several times as long.
enum class Care { Quick, Close };

/// Wave function collapse, for one block of a map at a time.
class Wave {
public:
    Wave(const Patterns& patterns, Likeness& likeness, Rng rng, Care care);

    /// False, with nothing changed, if a short search finds no way.
    bool solve(const WaveTask& task);

private:
    using Id = PatternSets::Id;

    struct Change {
        int place = 0;
        Id before = PatternSets::nothing;
    };
    struct Choice {
        /// Its turn in the order of collapse.
        int turn = 0;
        int pattern = 0;
        std::size_t changes = 0;
    };

    int placeOf(Point middle) const { return ((middle.y - m_area.y) * m_area.width) + middle.x - m_area.x; }
    bool begin(const WaveTask& task);
    Id optionsAt(Point middle, const WaveTask& task);
    bool narrow(int place, Id options);
    bool propagate(bool isLenient);
    void undoTo(std::size_t changes);
    bool collapse(const WaveTask& task);
    bool backtrack(int& turn, int& patience);
    int choose(Point middle, const WaveTask& task);
    void owe(TileId laid);
    TileId tileAt(Point cell) const;

    const Patterns& m_patterns;
    Likeness& m_likeness;
    Rng m_rng;
    /// A window that can still be more patterns than this does not narrow its neighbours. It says little
    /// about them, and to work that little out takes most of the time.
    int m_widestTelling;
    PatternSets m_sets;
    /// The middles of the task's windows, and a rim of none.
    Rect m_area;
    /// What each can still be; nothing for one that takes no part.
    std::vector<Id> m_options;
    /// What a window can be at each step of the task's lattice.
    Grid<Id> m_inStep;
    /// The windows to be decided, in turn.
    std::vector<Point> m_order;
    std::vector<int> m_queue;
    std::vector<Flag> m_isQueued;
    std::vector<Change> m_changes;
    std::vector<Choice> m_choices;
    std::vector<std::pair<int, std::uint64_t>> m_odds;
    /// By tile: how far what has been laid falls short of the examples' share of it.
    std::vector<int> m_owed;
    std::vector<TileId> m_usedTiles;
};

} // namespace mattock
