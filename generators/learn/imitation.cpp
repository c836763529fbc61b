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
    /// Beyond one window in 100.
    std::int64_t misfits = 0;
    /// Below two thirds of the examples' share.
    std::int64_t floor = 0;

    auto operator<=>(const Shortfall&) const = default;
};

Shortfall shortfallOf(const Likeness& likeness, const Patterns& patterns)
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
    return {floor * 4 < wanted, std::max<std::int64_t>(0, misfitsOf(likeness, patterns) - (cells / 100)),
            std::max<std::int64_t>(0, (wanted * 2 / 3) - floor)};
}

} // namespace

Grid<TileId> imitate(std::span<const Example> examples, const Patterns& patterns, const Likeness& start,
                     const Rng& rng, const ImitationStep& step)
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

    // Luck evens out over a large map. A small one is cheap to make again.
    constexpr int cellsForTries = 28'000;
    const int tries = std::clamp(cellsForTries / bounds.size().area(), 3, 32);
    Likeness likeness;
    Wave wave{patterns, likeness, rng.fork("wave")};
    Grid<TileId> best;
    Shortfall least;
    const auto isWorthTrying = [&](int attempt) {
        return attempt == 0 || ((least.isBarren || least.misfits > 0) && attempt < tries)
               || (least.floor > 0 && attempt < tries / 5);
    };
    for (int attempt = 0; isWorthTrying(attempt); ++attempt) {
        likeness = blank;
        step(likeness.tiles, bounds,
             attempt == 0 ? "Begin with the border" : "Begin again, for a closer likeness");
        // An example may only seem to have a lattice.
        layBlocks(likeness, wave, lattice && attempt % 2 == 0 ? &*lattice : nullptr, step);
        mendLikeness(likeness, patterns, wave, rng.fork(attempt), step);
        if (const Shortfall shortfall = shortfallOf(likeness, patterns); best.empty() || shortfall < least) {
            best = likeness.tiles;
            least = shortfall;
        }
    }
    return best;
}

} // namespace mattock
