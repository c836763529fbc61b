#include "generators/learn/wave/lattice.h"

#include <utility>

namespace mattock {

namespace {

bool hasPeriod(const Grid<TileId>& tiles, const Patterns& patterns, int period)
{
    Grid<int> open{{period, period}};
    Grid<int> shut{open.size()};
    for (const Point cell : tiles.bounds().grown(-1)) {
        ++(patterns.isOpen(tiles[cell]) ? open : shut)[{cell.x % period, cell.y % period}];
    }
    // A hand slips now and then, and a maze may have a hall.
    const auto prevails = [](const Grid<int>& one, const Grid<int>& other, int times) {
        return std::ranges::any_of(one.bounds(), [&](Point step) { return one[step] > times * other[step]; });
    };
    return prevails(shut, open, 12) && prevails(open, shut, 4);
}

} // namespace

std::optional<Lattice> Lattice::of(const Example& example, const Patterns& patterns, Size map)
{
    constexpr int longestPeriod = 4;
    constexpr int fewestBlocks = 4;
    const int side = std::min(example.tiles.width(), example.tiles.height());
    for (int period = 2; period <= std::min(longestPeriod, side / fewestBlocks); ++period) {
        if (hasPeriod(example.tiles, patterns, period)) {
            return Lattice{example, patterns, map, period};
        }
    }
    return std::nullopt;
}

Lattice::Lattice(const Example& example, const Patterns& patterns, Size map, int period)
    : m_patterns{{period, period}}, m_map{map}
{
    std::vector<Flag> isMet(static_cast<std::size_t>(patterns.count()) * period * period);
    for (const Orientation orientation : allOrientations) {
        if (!example.allows(orientation)) {
            continue;
        }
        const Grid<TileId> tiles = orientation.apply(example.tiles);
        m_slip = {(map.width + (tiles.width() * (period - 1))) % period,
                  (map.height + (tiles.height() * (period - 1))) % period};
        for (const Point middle : tiles.bounds().grown(-1)) {
            const Point step{middle.x % period, middle.y % period};
            const int pattern = patterns.find(windowAt(tiles, middle));
            if (pattern != Patterns::none
                && !std::exchange(isMet[(((pattern * period) + step.y) * period) + step.x], true)) {
                m_patterns[step].push_back(pattern);
            }
        }
    }
}

} // namespace mattock
