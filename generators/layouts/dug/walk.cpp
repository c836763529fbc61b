#include "generators/layouts/dug/chambers.h"
#include "generators/layouts/dug/digging.h"
#include "generators/layouts/dug/vaults.h"
#include "generators/layouts/layouts.h"

namespace mattock {

// Each walker staggers from the nearest of those before it to a place of its own, so that the floor is spread
// over the map and holds together. Then they take turns to wander. A true drunkard spends ever more of its
// time on floor that it has dug, so one that meets no rock for a while is put back at the edge of the floor.
// That way the cost follows the area.

namespace {

struct WalkSettings {
    int width = 72;
    int height = 52;
    int share = 38;
    int walkers = 10;
    int straightness = 20;
};

class Drunkards {
public:
    Drunkards(Draft& draft, const WalkSettings& settings)
        : m_draft{draft},
          m_settings{settings},
          m_rng{draft.dice(Stage::Layout).fork("walk")},
          m_inside{draft.bounds().grown(-1)}
    {
        constexpr int leastFloor = 12;
        const auto rock = std::ranges::count_if(m_inside, [this](Point cell) { return isRock(cell); });
        m_left = std::max(leastFloor, static_cast<int>(rock) * settings.share / 100);
    }

    void walk()
    {
        std::vector<Walker> walkers;
        while (countOf(walkers) < m_settings.walkers && m_left > 0) {
            walkers.push_back(setOut(walkers));
        }
        // All may have set out within a vault, and have dug nothing yet.
        for (auto cell = m_inside.begin(); m_edge.empty() && cell != m_inside.end(); ++cell) {
            tread(*cell);
        }
        while (m_left > 0 && !m_edge.empty()) {
            for (Walker& walker : walkers) {
                wander(walker);
            }
        }
    }

private:
    struct Walker {
        Point at;
        Point heading;
    };

    bool isRock(Point cell) const
    {
        return m_inside.contains(cell) && m_draft.tile(cell) == TileId::Wall && !m_draft.reserved[cell];
    }

    /// Returns whether there was rock to dig.
    bool tread(Point cell)
    {
        if (m_left == 0 || !isRock(cell)) {
            return false;
        }
        m_draft.tile(cell) = TileId::Floor;
        m_edge.push_back(cell);
        m_dug = m_dug.united(Rect::at(cell));
        --m_left;
        return true;
    }

    /// It shies away from the border, along which it would leave a straight wall.
    void stagger(Walker& walker)
    {
        constexpr int shyness = 4;
        if (!m_rng.percent(m_settings.straightness)) {
            walker.heading = m_rng.pick(fourSteps);
        }
        if (!m_inside.contains(walker.at + (walker.heading * m_rng.between(1, shyness)))) {
            walker.heading = turned(walker.heading) * (m_rng.percent(50) ? 1 : -1);
        } else {
            walker.at = walker.at + walker.heading;
        }
    }

    /// A new walker, at the loneliest of a few places.
    Walker setOut(const std::vector<Walker>& others)
    {
        constexpr int places = 6;
        const Rect homes = m_inside.grown(-std::min(6, std::min(m_inside.width, m_inside.height) / 4));
        Point goal = m_rng.cellIn(homes);
        Walker walker{goal, m_rng.pick(fourSteps)};
        for (int tries = others.empty() ? 0 : places; tries > 0; --tries) {
            const Point place = m_rng.cellIn(homes);
            const Point nearest = std::ranges::min(others, {}, [place](const Walker& other) {
                                      return squaredLength(other.at - place);
                                  }).at;
            if (squaredLength(place - nearest) >= squaredLength(goal - walker.at)) {
                goal = place;
                walker.at = nearest;
            }
        }
        for (tread(walker.at); walker.at != goal; tread(walker.at)) {
            const Point rest = goal - walker.at;
            if (m_rng.percent(60)) {
                stagger(walker);
                continue;
            }
            const bool goesAcross = m_rng.below(manhattanLength(rest)) < std::abs(rest.x);
            walker.heading = unitStep(goesAcross ? Point{rest.x, 0} : Point{0, rest.y});
            walker.at = walker.at + walker.heading;
        }
        m_draft.step(std::exchange(m_dug, {}), "Send out walker {}", others.size() + 1);
        return walker;
    }

    /// Steps into the rock from some cell that has been dug, if any still touches rock.
    void putBack(Walker& walker)
    {
        while (!m_edge.empty()) {
            Point& cell = m_edge[m_rng.below(countOf(m_edge))];
            Point step = m_rng.pick(fourSteps);
            for (int turns = 0; turns < 4; ++turns, step = turned(step)) {
                if (isRock(cell + step)) {
                    walker = {cell + step, step};
                    tread(walker.at);
                    return;
                }
            }
            cell = m_edge.back();
            m_edge.pop_back();
        }
    }

    void wander(Walker& walker)
    {
        constexpr int stepsInTurn = 24;
        const int before = m_left;
        for (int step = 0; step < stepsInTurn; ++step) {
            stagger(walker);
            tread(walker.at);
        }
        if (m_left == before) {
            putBack(walker);
        }
        if (!m_dug.empty()) {
            m_draft.step(std::exchange(m_dug, {}), "Wander");
        }
    }

    Draft& m_draft;
    const WalkSettings& m_settings;
    Rng m_rng;
    Rect m_inside;
    /// How many cells are yet to be dug.
    int m_left = 0;
    /// What has been dug, less some of the cells that no longer touch rock.
    std::vector<Point> m_edge;
    /// Since the last step.
    Rect m_dug;
};

void layWalk(Draft& draft, const WalkSettings& settings)
{
    draft.begin({settings.width, settings.height}, TileId::Wall);
    embedVaults(draft);
    Drunkards{draft, settings}.walk();
    joinRegions(draft);
    listChambers(draft);
    draft.hasWays = false;
}

} // namespace

Pass walkPass()
{
    return makePass(
        {.id = "walk", .summary = "Drunken walkers dig rough, winding caves"},
        sizedTable<WalkSettings>()
            .number("floor_share", &WalkSettings::share, 5, 90, "The percentage of the rock that is dug")
            .number("walkers", &WalkSettings::walkers, 1, 2000,
                    "How many walkers, each from a place of its own")
            .scaledAs(Scaling::Area)
            .number("straightness", &WalkSettings::straightness, 0, 95,
                    "The percentage of steps that keep straight on"),
        layWalk);
}

} // namespace mattock
