#include "generators/learn/mending.h"

#include "generators/layouts/dug/tunnels.h"
#include "generators/learn/floor_groups.h"

namespace mattock {

// Every repair lays a small block again, with some cells forced open or shut, and is kept only if the map is
// the better for it. So the map never gets worse, and each repair gets a fixed number of tries. The gentlest
// come first: a way in the examples' style, then filling in what is cut off, and only then a plain tunnel.

namespace {

/// A straight way through rock, from the floor at one end to that at the other.
struct Crossing {
    Point from;
    Point to;

    Rect rock() const { return Rect::spanning(from + unitStep(to - from), to - unitStep(to - from)); }
};

class Mender {
public:
    Mender(Likeness& likeness, const Patterns& patterns, Wave& wave, Rng rng, const ImitationStep& step)
        : m_likeness{likeness},
          m_patterns{patterns},
          m_wave{wave},
          m_rng{rng},
          m_step{step},
          m_groups{likeness, patterns},
          m_effort{effortPerCell * std::max(leastCellsForEffort, likeness.inside().size().area())}
    {
    }

    void mend()
    {
        refit();
        for (const int margin : {0, 1, 2, 3, 5}) {
            if (regroup()) {
                joinStraight(margin);
            }
        }
        joinByBends();
        fillIn(smallRegion);
        // Large regions are worth some of the misfits that a map may have.
        const int cells = m_likeness.inside().size().area();
        if (regroup()) {
            breach((cells / 140) - ownMisfitsOf(m_likeness, m_patterns));
        }
        TileWindow solid{};
        solid.fill(m_patterns.rock());
        if (m_patterns.find(solid) != Patterns::none) {
            fillIn(largestRepair * largestRepair);
        }
        if (regroup()) {
            breach(cells);
            tunnel();
            refit();
        }
        removeIdleDoors();
    }

private:
    /// Numbers the regions afresh, unless they are one.
    bool regroup()
    {
        if (m_groups.count() > 1 && m_groups.isStale()) {
            m_groups = {m_likeness, m_patterns};
        }
        return m_groups.count() > 1;
    }

    bool isMisfit(Point middle) const
    {
        return m_patterns.find(windowAt(m_likeness.tiles, middle)) == Patterns::none;
    }

    int misfitsAt(Rect cells) const { return misfitsOver(cells, m_likeness, m_patterns); }

    /// A task with windows that `mustFit` has to leave fewer misfits, and any other fewer groups of floor.
    bool improves(WaveTask task, std::string_view caption)
    {
        task.cells = task.cells.intersected(m_likeness.inside());
        m_step(m_likeness.tiles, {}, {});
        m_effort -= task.cells.grown(1).size().area();
        const Grid<TileId> before = m_likeness.tiles.cropped(task.cells);
        const int misfits = misfitsAt(task.cells);
        if (!m_wave.solve(task)) {
            return false;
        }
        const bool refits = !task.mustFit.empty();
        // What is cut near by may still be joined further off.
        const auto isSound = [&](int reach) {
            return m_groups.follow(task.cells.grown(reach), refits ? 0 : 1);
        };
        if (misfitsAt(task.cells) <= misfits - (refits ? 1 : 0) && (isSound(1) || isSound(widestDetour))) {
            m_step(m_likeness.tiles, task.cells, caption);
            return true;
        }
        putBack(task.cells, before);
        return false;
    }

    void putBack(Rect cells, const Grid<TileId>& before)
    {
        for (const Point cell : cells) {
            m_likeness.tiles[cell] = before[cell - cells.corner()];
        }
    }

    void refit()
    {
        Mask isTried{m_likeness.fixed.size()};
        for (const Point middle : m_likeness.inside()) {
            if (isTried[middle] || m_likeness.fixed[middle] || !isMisfit(middle)) {
                continue;
            }
            // Misfits come in clusters, of which this is the first in reading order.
            const Rect cluster = Rect::at(middle + Point{0, 1}).grown(2);
            const auto refits = [&](int margin) {
                return improves({.cells = cluster.grown(margin), .changesLittle = true, .mustFit = cluster},
                                refitCaption);
            };
            if (std::ranges::any_of(std::array{0, 2, 4}, refits)) {
                continue;
            }
            isTried.fill(cluster, true);
            for (int margin = 0; margin < 4; ++margin) {
                const Rect cells = cluster.grown(margin);
                improves(
                    {.cells = cells, .changesLittle = true, .isLenient = true, .mustFit = cells.grown(1)},
                    refitCaption);
            }
        }
    }

    bool opens(std::span<const Point> way, Rect cells)
    {
        return m_effort > 0
               && improves({.cells = cells, .changesLittle = true, .forced = way},
                           "Join two regions in the example's style");
    }

    /// Those between different regions, roughly the shortest first.
    std::vector<Crossing> crossings(int longest, int jitter)
    {
        std::vector<std::vector<Crossing>> ranks(longest + jitter + 1);
        const auto isRock = [this](Point cell) {
            return m_groups.regionAt(cell) == Regions::none && !m_likeness.fixed[cell];
        };
        for (const Point first : m_likeness.inside()) {
            for (const Point step : {Point{1, 0}, Point{0, 1}}) {
                if (m_groups.regionAt(first - step) == Regions::none) {
                    continue;
                }
                int length = 0;
                while (length < longest && isRock(first + (step * length))) {
                    ++length;
                }
                if (length > 0 && m_groups.areApart(first - step, first + (step * length))) {
                    ranks[length + m_rng.below(jitter + 1)].push_back(
                        {first - step, first + (step * length)});
                }
            }
        }
        std::vector<Crossing> all;
        for (std::vector<Crossing>& rank : ranks) {
            m_rng.shuffle(rank);
            all.insert(all.end(), rank.begin(), rank.end());
        }
        return all;
    }

    /// Cells up to `margin` from each way may change to suit it.
    void joinStraight(int margin)
    {
        const std::vector<int>& sizes = m_groups.regions().sizes();
        std::vector<int> tries =
            transformed(sizes, [margin](int size) { return (margin == 0 ? 16 : 4) + (size / 16); });
        // Where one margin seldom works, the effort is better kept for a wider one.
        constexpr int triesPerSuccess = 30;
        int patience = 2 * triesPerSuccess;
        std::vector<Point> way;
        for (const Crossing& crossing : crossings(6 + (2 * margin), 2 * margin)) {
            const auto [from, to] = crossing;
            if (!m_groups.areApart(from, to)) {
                continue;
            }
            const int one = m_groups.regionAt(from);
            const int other = m_groups.regionAt(to);
            if (--tries[sizes[one] < sizes[other] ? one : other] < 0) {
                continue;
            }
            const Rect whole = Rect::spanning(from, to);
            way.assign(whole.begin(), whole.end());
            patience += opens(way, crossing.rock().grown(margin)) ? triesPerSuccess : -1;
            if (patience < 0) {
                return;
            }
        }
    }

    /// The shortest that would join everything.
    std::vector<std::vector<Point>> tunnels() const
    {
        Mask through{m_likeness.fixed.size()};
        for (const Point cell : through.bounds()) {
            through[cell] = !m_likeness.fixed[cell] || m_groups.regionAt(cell) != Regions::none;
        }
        Connections joined{m_groups.regions().count()};
        std::vector<std::vector<Point>> found;
        joinByTunnels(m_groups.regions(), joined, through,
                      [&found](std::span<const Point> way) { found.emplace_back(way.begin(), way.end()); });
        return found;
    }

    void joinByBends()
    {
        if (!regroup() || m_effort <= 0) {
            return;
        }
        for (const std::vector<Point>& way : tunnels()) {
            const Rect cells = Rect::spanning(way);
            if (std::max(cells.width, cells.height) > largestRepair) {
                continue;
            }
            for (const int margin : {2, 4, 6}) {
                if (opens(way, cells.grown(margin))) {
                    break;
                }
            }
        }
    }

    /// Does away with the regions of up to `mostCells`, but for the largest, as far as the patterns can close
    /// over them.
    void fillIn(int mostCells)
    {
        if (!regroup()) {
            return;
        }
        const Regions& regions = m_groups.regions();
        std::vector<std::vector<Point>> floors(regions.count());
        const auto largest = std::ranges::max_element(regions.sizes()) - regions.sizes().begin();
        regions.forEachStrip([&](Strip strip, int region) {
            if (region != largest && regions.sizes()[region] <= mostCells) {
                std::ranges::copy(strip.cells(), std::back_inserter(floors[region]));
            }
        });
        for (const std::vector<Point>& floor : floors) {
            const Rect cells = Rect::spanning(floor);
            if (floor.empty() || std::max(cells.width, cells.height) > largestRepair
                || std::ranges::any_of(floor,
                                       [this](Point cell) -> bool { return m_likeness.fixed[cell]; })) {
                continue;
            }
            const auto fills = [&](int margin) {
                constexpr std::string_view caption = "Lay again a region that is cut off";
                const Rect block = cells.grown(margin);
                return m_groups.count() < 2
                       || improves({.cells = block, .changesLittle = true, .forced = floor, .shuts = true},
                                   caption)
                       || (countOf(floor) <= smallRegion && improves({.cells = block}, caption));
            };
            for (const int margin : {0, 1, 2, 4}) {
                if (fills(margin)) {
                    break;
                }
            }
        }
    }

    /// Returns the tiles that were there.
    Grid<TileId> dig(Rect cells)
    {
        Grid<TileId> before = m_likeness.tiles.cropped(cells);
        m_likeness.tiles.fill(cells, m_patterns.ground());
        return before;
    }

    /// Digs the straight ways that add the fewest misfits, until they have added `allowance`.
    void breach(int allowance)
    {
        const std::vector<Crossing> all = crossings(8, 0);
        // Each cost, and the place of its crossing.
        std::vector<std::uint64_t> ranking;
        ranking.reserve(all.size());
        for (const Crossing& crossing : all) {
            const int misfits = misfitsAt(crossing.rock());
            const Grid<TileId> before = dig(crossing.rock());
            const std::uint64_t cost = std::max(0, misfitsAt(crossing.rock()) - misfits);
            putBack(crossing.rock(), before);
            ranking.push_back((cost << 32U) | ranking.size());
        }
        std::ranges::sort(ranking);
        for (const std::uint64_t entry : ranking) {
            const auto cost = static_cast<int>(entry >> 32U);
            const Crossing& crossing = all[static_cast<std::uint32_t>(entry)];
            if (cost <= allowance && m_groups.areApart(crossing.from, crossing.to)) {
                allowance -= cost;
                dig(crossing.rock());
                m_groups.follow(crossing.rock().grown(1), 0);
                m_step(m_likeness.tiles, crossing.rock(), tunnelCaption);
            }
        }
    }

    /// Only a misfit can have one.
    void removeIdleDoors()
    {
        for (const Point cell : m_likeness.inside()) {
            if (!m_likeness.fixed[cell] && m_patterns.hasIdleDoor(windowAt(m_likeness.tiles, cell))) {
                m_likeness.tiles[cell] = m_patterns.ground();
            }
        }
    }

    void tunnel()
    {
        if (!regroup()) {
            return;
        }
        for (const std::vector<Point>& way : tunnels()) {
            for (const Point cell : way) {
                m_likeness.tiles[cell] = m_patterns.ground();
            }
            m_step(m_likeness.tiles, Rect::spanning(way), tunnelCaption);
        }
        m_groups = {m_likeness, m_patterns};
    }

    static constexpr std::int64_t effortPerCell = 10;
    static constexpr int leastCellsForEffort = 2000;
    static constexpr int widestDetour = 20;
    static constexpr int smallRegion = 20;
    static constexpr int largestRepair = 40;
    static constexpr std::string_view refitCaption = "Lay again what fits no pattern";
    static constexpr std::string_view tunnelCaption = "Tunnel between two regions";

    Likeness& m_likeness;
    const Patterns& m_patterns;
    Wave& m_wave;
    Rng m_rng;
    const ImitationStep& m_step;
    FloorGroups m_groups;
    /// How many more windows may be solved in the search for ways in the examples' style.
    std::int64_t m_effort;
};

} // namespace

int misfitsOver(Rect cells, const Likeness& likeness, const Patterns& patterns)
{
    return static_cast<int>(
        std::ranges::count_if(cells.grown(1).intersected(likeness.inside()), [&](Point middle) {
            return patterns.find(windowAt(likeness.tiles, middle)) == Patterns::none;
        }));
}

int ownMisfitsOf(const Likeness& likeness, const Patterns& patterns)
{
    const Rect inside = likeness.inside();
    return static_cast<int>(std::ranges::count_if(inside, [&](Point middle) {
        return patterns.find(windowAt(likeness.tiles, middle)) == Patterns::none
               && std::ranges::none_of(Rect::at(middle).grown(1).intersected(inside),
                                       [&likeness](Point cell) -> bool { return likeness.fixed[cell]; });
    }));
}

void mendLikeness(Likeness& likeness, const Patterns& patterns, Wave& wave, Rng rng,
                  const ImitationStep& step)
{
    Mender{likeness, patterns, wave, rng, step}.mend();
}

} // namespace mattock
