#include "generators/learn/imitation.h"

#include "generators/learn/mending.h"

namespace mattock {

namespace {

/// The map is laid block by block, so a contradiction costs one block and the work follows the area. A block
/// that cannot be laid takes in more and more of those before it, and at last puts up with some misfits.
void layBlocks(Likeness& likeness, Wave& wave, const Lattice* lattice, const ImitationStep& step)
{
    constexpr int side = 24;
    constexpr int ahead = 3;
    const Rect inside = likeness.inside();
    for (const Point block : Rect::at({}, inside.size()).inBlocksOf(side)) {
        const Rect own = Rect::at(inside.corner() + (block * side), {side, side}).intersected(inside);
        WaveTask task{.ahead = ahead, .lattice = lattice};
        const auto solves = [&](int back) {
            task.cells =
                Rect{own.x - back, own.y - back, own.width + back, own.height + back}.intersected(inside);
            return wave.solve(task);
        };
        if (!std::ranges::any_of(std::array{0, 2, 4, 6}, solves)) {
            task.isLenient = true;
            solves(0);
        }
        step(likeness.tiles, task.cells, "Lay a block of the example's patterns");
    }
}

/// How far a finished map is from what is promised.
struct Shortfall {
    /// It is nearly all rock.
    bool isBarren = false;
    /// Beyond one window in 100 or, with close care, all of them.
    std::int64_t misfits = 0;
    /// Below two thirds of the examples' share, or above one and a half times it.
    std::int64_t floor = 0;

    auto operator<=>(const Shortfall&) const = default;
};

Shortfall shortfallOf(const Likeness& likeness, const Patterns& patterns, Care care)
{
    std::int64_t cells = 0;
    std::int64_t floor = 0;
    for (const Point cell : likeness.inside()) {
        if (!likeness.fixed[cell]) {
            ++cells;
            floor += static_cast<int>(patterns.isOpen(likeness.tiles[cell]));
        }
    }
    const std::int64_t wanted = cells * patterns.openShare() / Patterns::wholeShare;
    const std::int64_t misfits =
        care == Care::Close ? misfitsOver(likeness.inside(), likeness, patterns)
                            : std::max<std::int64_t>(0, ownMisfitsOf(likeness, patterns) - (cells / 100));
    return {floor * 4 < wanted, misfits, std::abs(floor - std::clamp(floor, wanted * 2 / 3, wanted * 3 / 2))};
}

} // namespace

Grid<TileId> imitate(std::span<const Example> examples, const Patterns& patterns, const Likeness& start,
                     Care care, const Rng& rng, const ImitationStep& step)
{
    const Rect bounds = start.tiles.bounds();
    Likeness blank = start;
    bool isBare = true;
    for (const Point cell : bounds) {
        blank.fixed[cell] = start.fixed[cell] || bounds.onEdge(cell);
        if (!blank.fixed[cell]) {
            blank.tiles[cell] = TileId::Void;
        } else if (!start.fixed[cell] || start.tiles[cell] == TileId::Void) {
            blank.tiles[cell] = patterns.rock();
        }
        isBare = isBare && !start.fixed[cell];
    }
    // Fixed cells have a step of their own.
    const std::optional<Lattice> lattice =
        isBare ? Lattice::of(examples.front(), patterns, bounds.size()) : std::nullopt;

    // Luck evens out over a large map. A small one is cheap to make again, but that seldom mends the
    // misfits that fixed cells cause.
    constexpr int cellsForTries = 28'000;
    const int tries = std::clamp(cellsForTries / bounds.size().area(), 3, 32);
    const int triesForMisfits = isBare || care == Care::Close ? tries : 2;
    Likeness likeness;
    Wave wave{patterns, likeness, rng.fork("wave"), care};
    Grid<TileId> best;
    Shortfall least;
    const auto isWorthTrying = [&](int attempt) {
        return attempt == 0 || (least.isBarren && attempt < tries)
               || (least.misfits > 0 && attempt < triesForMisfits)
               || (least.floor > 0 && attempt < std::min(tries / 5, triesForMisfits));
    };
    for (int attempt = 0; isWorthTrying(attempt); ++attempt) {
        likeness = blank;
        step(likeness.tiles, bounds,
             attempt == 0 ? "Begin with the border" : "Begin again, for a closer likeness");
        // An example may only seem to have a lattice.
        layBlocks(likeness, wave, lattice && attempt % 2 == 0 ? &*lattice : nullptr, step);
        mendLikeness(likeness, patterns, wave, rng.fork(attempt), step);
        if (const Shortfall shortfall = shortfallOf(likeness, patterns, care);
            best.empty() || shortfall < least) {
            best = likeness.tiles;
            least = shortfall;
        }
    }
    return best;
}

} // namespace mattock
