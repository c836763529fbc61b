#include "generators/shaping/bridges.h"

#include "generators/layouts/dug/tunnels.h"
#include "generators/shaping/masonry.h"

#include <map>

namespace mattock {

// Every row and column of water with floor at both ends is a place for a bridge. They are taken best first,
// which is short, with open water at both hands and away from the edge, and built if they join floor that is
// still apart. Floor that no straight bridge can reach gets the shortest crooked one. Any more that are asked
// for go where they cross the stream, as far from the others as can be.

namespace {

struct BridgeSite {
    Point from;
    Point to;
    /// It has water well to both sides, and so does not only cut across a bay.
    bool crossesStream = false;

    Rect deck() const
    {
        const Point step = unitStep(to - from);
        return Rect::spanning(from + step, to - step);
    }
};

class BridgeBuilder {
public:
    BridgeBuilder(Draft& draft, Ground& ground, const Mask& water, const BridgeOrder& order)
        : m_draft{draft}, m_ground{ground}, m_water{water}, m_order{order}, m_safe{safeFloorOf(draft)}
    {
        for (const Strip strip : stripsOf(water)) {
            for (const Point cell : strip.cells()) {
                survey(cell, {1, 0});
                survey(cell, {0, 1});
            }
        }
    }

    void joinBanks()
    {
        const Regions regions{m_safe};
        Connections joined{regions.count()};
        for (const auto& [rank, site] : m_sites) {
            const int one = regions.at(site.from);
            const int other = regions.at(site.to);
            if (joined.groupOf(one) != joined.groupOf(other) && isClear(site, 1)) {
                joined.join(one, other);
                build(site.deck());
            }
        }
    }

    void joinTheRest()
    {
        const Regions regions{m_safe};
        Connections joined{regions.count()};
        Mask through = m_safe;
        std::ranges::transform(through.cells(), m_water.cells(), through.cells().begin(), std::logical_or{});
        joinByTunnels(regions, joined, through, [this](std::span<const Point> cells) {
            for (const Point cell : cells) {
                reshapeCell(m_draft, m_ground, cell, m_order.tile);
            }
            note(Rect::spanning(cells));
        });
    }

    void addSpares()
    {
        const Rect bounds = m_ground.bounds();
        const int widest = std::max(bounds.width, bounds.height) / (m_order.least + 1);
        for (int gap = std::max(2, widest); gap >= 2; gap = gap * 2 / 3) {
            for (const auto& [rank, site] : m_sites) {
                if (countOf(m_built) < m_order.least && site.crossesStream && isClear(site, gap)) {
                    build(site.deck());
                }
            }
        }
    }

private:
    bool isWater(Point cell) const { return m_water.valueOr(cell, false); }
    /// Not more of the same water, even if that can be walked.
    bool isLanding(Point cell, TileId water) const
    {
        return m_safe.valueOr(cell, false) && m_draft.tile(cell) != water;
    }

    /// Notes the site that begins at `first`, if there is one.
    void survey(Point first, Point step)
    {
        if (!isLanding(first - step, m_draft.tile(first))) {
            return;
        }
        const Point aside = turned(step);
        int length = 0;
        int flaws = 0;
        Point cell = first;
        for (; isWater(cell) && length < m_order.longest; cell = cell + step, ++length) {
            flaws += (isWater(cell + aside) ? 0 : 1) + (isWater(cell - aside) ? 0 : 1);
        }
        if (!isLanding(cell, m_draft.tile(first))) {
            return;
        }
        const Point middle = first + (step * (length / 2));
        const bool crosses = std::ranges::all_of(Rect::spanning(middle - (aside * 2), middle + (aside * 2)),
                                                 [this](Point each) { return isWater(each); });
        const bool isAtEnd = !m_ground.bounds().contains(Rect::at(middle).grown(m_order.longest / 2));
        const int cost =
            (length * 2) + flaws + (crosses ? 0 : m_order.longest) + (isAtEnd ? m_order.longest : 0);
        // Chance settles ties, or all bridges would gather at the top.
        const int lot = m_draft.dice(Stage::Layout).fork("bridges").forkAt(first).below(1000);
        m_sites.emplace((cost * 1000) + lot, BridgeSite{first - step, cell, crosses});
    }

    bool isClear(const BridgeSite& site, int gap) const
    {
        const Rect near = site.deck().grown(gap);
        return std::ranges::none_of(m_built, [near](Rect other) { return other.intersects(near); });
    }

    void build(Rect deck)
    {
        for (const Point cell : deck) {
            m_safe[cell] = reshapeCell(m_draft, m_ground, cell, m_order.tile);
        }
        note(deck);
    }

    void note(Rect bridge)
    {
        m_built.push_back(bridge);
        m_draft.step(bridge.grown(1), "Build a bridge");
    }

    Draft& m_draft;
    Ground& m_ground;
    const Mask& m_water;
    BridgeOrder m_order;
    Mask m_safe;
    /// Best first.
    std::multimap<int, BridgeSite> m_sites;
    std::vector<Rect> m_built;
};

} // namespace

void buildBridges(Draft& draft, Ground& ground, const Mask& water, const BridgeOrder& order)
{
    BridgeBuilder builder{draft, ground, water, order};
    builder.joinBanks();
    builder.joinTheRest();
    builder.addSpares();
}

} // namespace mattock
