#include "generators/layouts/dug/chambers.h"
#include "generators/layouts/dug/digging.h"
#include "generators/layouts/dug/vaults.h"
#include "generators/layouts/layouts.h"

namespace mattock {

// Each walker staggers from the nearest of those before it to a home of its own, so that the floor is spread
// over the map and holds together. Then they take turns to wander, with a slight pull towards home, which
// hollows out a chamber there. A true drunkard spends ever more of its time on floor that it has dug, so one
// that meets no rock for a while gets a new home at the edge of the floor. That way the cost follows the
// area.

namespace {

struct WalkSettings {
    int width = 72;
    int height = 52;
    int share = 35;
    int walkers = 14;
    int straightness = 10;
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
            digCell(*cell);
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
        Point home;
        Point heading;
        int idleSteps = 0;
    };

    bool isRock(Point cell) const
    {
        return m_inside.contains(cell) && m_draft.tile(cell) == TileId::Wall && !m_draft.reserved[cell];
    }

    /// Returns whether there was rock to dig.
    bool digCell(Point cell)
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

    /// A lone cell of rock that is left beside it goes too.
    bool tread(Point cell)
    {
        if (!digCell(cell)) {
            return false;
        }
        for (const Point step : fourSteps) {
            if (std::ranges::all_of(fourSteps,
                                    [&](Point side) { return m_draft.isOpen(cell + step + side); })) {
                digCell(cell + step);
            }
        }
        return true;
    }

    /// One step, which is homewards by `pull` in percent. It shies away from the border, along which it would
    /// leave a straight wall.
    void stagger(Walker& walker, int pull)
    {
        constexpr int shyness = 4;
        const Point rest = walker.home - walker.at;
        if (rest != Point{} && m_rng.percent(pull)) {
            const bool goesAcross = m_rng.below(manhattanLength(rest)) < std::abs(rest.x);
            walker.heading = unitStep(goesAcross ? Point{rest.x, 0} : Point{0, rest.y});
        } else {
            walker.heading = m_rng.percent(m_settings.straightness) ? walker.heading : m_rng.pick(fourSteps);
            if (!m_inside.contains(walker.at + (walker.heading * m_rng.between(1, shyness)))) {
                walker.heading = turned(walker.heading);
                return;
            }
        }
        walker.at = walker.at + walker.heading;
        walker.idleSteps = tread(walker.at) ? 0 : walker.idleSteps + 1;
    }

    /// A new walker, at the loneliest of a few places.
    Walker setOut(const std::vector<Walker>& others)
    {
        constexpr int places = 8;
        constexpr int pullOnTheWay = 45;
        const Rect homes = m_inside.grown(-std::min(5, std::min(m_inside.width, m_inside.height) / 4));
        const Point first = m_rng.cellIn(homes);
        Walker walker{first, first, m_rng.pick(fourSteps)};
        for (int tries = others.empty() ? 0 : places; tries > 0; --tries) {
            const Point place = m_rng.cellIn(homes);
            const auto distanceOf = [place](const Walker& other) { return squaredLength(other.at - place); };
            const Walker nearest = std::ranges::min(others, {}, distanceOf);
            if (distanceOf(nearest) >= squaredLength(walker.home - walker.at)) {
                walker.at = nearest.at;
                walker.home = place;
            }
        }
        tread(walker.at);
        while (walker.at != walker.home) {
            stagger(walker, pullOnTheWay);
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
                    walker = {cell + step, cell + step, step};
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
        constexpr int pullWhenHome = 16;
        constexpr int patience = 60;
        for (int step = 0; step < stepsInTurn; ++step) {
            stagger(walker, pullWhenHome);
        }
        if (walker.idleSteps > patience) {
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
