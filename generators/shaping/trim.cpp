#include "generators/shaping/masonry.h"
#include "generators/shaping/shaping.h"
#include "model/grid/flood.h"
#include "model/grid/regions.h"

namespace mattock {

// The tip of a dead end is a short row of floor with rock behind it and at both hands, and one stretch of
// floor before it. Filling that cuts nothing off, and can only make a tip of the cells beside it, so each
// step looks at those alone. A maze without loops is nothing but dead ends. So where a region would lose more
// than half of its length, the trimming is done again with the two ends of its longest way kept.

namespace {

struct TrimSettings {
    int steps = 0;
    int keepChance = 0;
    int widest = 3;
};

/// One try at trimming, which leaves the draft as it is.
class Trimming {
public:
    Trimming(const Draft& draft, const TrimSettings& settings, Mask floor, Mask fillable)
        : m_settings{settings},
          m_dice{draft.dice(Stage::Layout).fork("trim")},
          m_floor{std::move(floor)},
          m_fillable{std::move(fillable)},
          m_rock{m_floor.size()}
    {
        std::vector<Point> suspects;
        for (const Point cell : draft.bounds()) {
            m_rock[cell] = isRockAt(draft, cell);
            if (m_fillable[cell]) {
                suspects.push_back(cell);
            }
        }
        for (int step = 0; !suspects.empty() && (settings.steps == 0 || step < settings.steps); ++step) {
            draft.checkCancelled();
            suspects = fillTips(suspects, step == 0);
        }
    }

    Mask floorLeft() && { return std::move(m_floor); }

private:
    bool isFloor(Point cell) const { return m_floor.valueOr(cell, false); }
    bool isRock(Point cell) const { return m_rock.valueOr(cell, true); }

    /// The tip that begins at `first` and opens towards `ahead`; empty if there is none.
    Rect tipAt(Point first, Point ahead) const
    {
        const Point along = turned(ahead);
        if (!isRock(first - along)) {
            return {};
        }
        int stretches = 0;
        Point cell = first;
        for (int width = 0; !isRock(cell); ++width, cell = cell + along) {
            const bool isOpenAhead = isFloor(cell + ahead);
            if (width == m_settings.widest || !isFloor(cell) || !m_fillable[cell] || !isRock(cell - ahead)
                || (!isOpenAhead && !isRock(cell + ahead))) {
                return {};
            }
            stretches += isOpenAhead && (width == 0 || !isFloor(cell + ahead - along)) ? 1 : 0;
        }
        return stretches == 1 ? Rect::spanning(first, cell - along) : Rect{};
    }

    /// The narrowest tip that begins at `first`.
    Rect narrowestTipAt(Point first) const
    {
        Rect narrowest;
        for (const Point ahead : fourSteps) {
            const Rect tip = tipAt(first, ahead);
            if (!tip.empty() && (narrowest.empty() || tip.size().area() < narrowest.size().area())) {
                narrowest = tip;
            }
        }
        return narrowest;
    }

    /// Returns the cells at which a tip may begin now.
    std::vector<Point> fillTips(const std::vector<Point>& suspects, bool mayKeep)
    {
        std::vector<Rect> filled;
        for (const Point cell : suspects) {
            const Rect tip = narrowestTipAt(cell);
            if (tip.empty()) {
                continue;
            }
            if (mayKeep && m_dice.forkAt(cell).percent(m_settings.keepChance)) {
                m_fillable.fill(tip, false);
            } else {
                m_floor.fill(filled.emplace_back(tip), false);
            }
        }
        std::vector<Point> next;
        for (const Rect tip : filled) {
            m_rock.fill(tip, true);
            std::ranges::copy_if(tip.grown(m_settings.widest), std::back_inserter(next),
                                 [this](Point cell) { return isFloor(cell); });
        }
        return next;
    }

    const TrimSettings& m_settings;
    Rng m_dice;
    Mask m_floor;
    Mask m_fillable;
    /// What a step fills counts as rock only from the next.
    Mask m_rock;
};

/// The cell of each region that has the most `steps`.
std::vector<Point> furthestInEach(const Regions& regions, const Grid<int>& steps)
{
    std::vector<Point> cells(regions.count());
    std::vector<int> most(regions.count(), unreachable);
    regions.forEachStrip([&](Strip strip, int region) {
        for (const Point cell : strip.cells()) {
            if (steps[cell] > most[region]) {
                most[region] = steps[cell];
                cells[region] = cell;
            }
        }
    });
    return cells;
}

/// The two ends of each region of `floor` of whose length less than half is `left`.
std::vector<Point> endsToKeep(const Mask& floor, const Mask& left)
{
    const Regions regions{floor};
    const std::vector<Point> anywhere = furthestInEach(regions, Grid<int>{floor.size()});
    const std::vector<Point> heads = furthestInEach(regions, stepsFrom(floor, anywhere));
    const Grid<int> steps = stepsFrom(floor, heads);
    const std::vector<Point> tails = furthestInEach(regions, steps);
    std::vector<int> nearest(regions.count(), floor.size().area());
    std::vector<int> furthest(regions.count());
    regions.forEachStrip([&](Strip strip, int region) {
        for (const Point cell : strip.cells()) {
            if (left[cell]) {
                nearest[region] = std::min(nearest[region], steps[cell]);
                furthest[region] = std::max(furthest[region], steps[cell]);
            }
        }
    });
    std::vector<Point> ends;
    for (int region = 0; region < regions.count(); ++region) {
        if (2 * (furthest[region] - nearest[region]) < steps[tails[region]]) {
            ends.push_back(heads[region]);
            ends.push_back(tails[region]);
        }
    }
    return ends;
}

void trimDeadEnds(Draft& draft, const TrimSettings& settings)
{
    Ground ground{draft};
    const Mask floor = safeFloorOf(draft);
    Mask fillable{floor.size()};
    for (const Point cell : ground.bounds()) {
        // A room is no dead end, even if it is as narrow as one.
        const Room* room = draft.level.roomAt(cell);
        const bool isInRoom = room != nullptr && room->bounds.grown(-1).contains(cell)
                              && std::min(room->bounds.width, room->bounds.height) <= settings.widest + 2;
        fillable[cell] = floor[cell] && ground.canChange(cell) && !isInRoom;
    }
    Mask left = Trimming{draft, settings, floor, fillable}.floorLeft();
    if (const std::vector<Point> ends = endsToKeep(floor, left); !ends.empty()) {
        for (const Point end : ends) {
            fillable[end] = false;
        }
        left = Trimming{draft, settings, floor, fillable}.floorLeft();
    }
    for (const Point cell : ground.bounds()) {
        if (floor[cell] && !left[cell]) {
            ground.set(cell, TileId::Wall);
        }
    }
    draft.step(ground.bounds(), "Fill dead ends");
}

} // namespace

Pass trimPass()
{
    return makePass(
        {.id = "trim", .summary = "Fills in dead ends", .role = PassRole::Shape},
        ParameterTable<TrimSettings>{}
            .number("steps", &TrimSettings::steps, 0, 200, "How far each dead end is filled; wholly if 0")
            .percent("keep_chance", &TrimSettings::keepChance, "How often a dead end is left as it is")
            .number("widest", &TrimSettings::widest, 1, 6, "The most cells across a dead end"),
        trimDeadEnds);
}

} // namespace mattock
