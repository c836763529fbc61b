#include "model/play/monsters.h"

#include "model/grid/flood.h"
#include "model/play/combat.h"
#include "model/play/movement.h"
#include "model/sight/field_of_view.h"

#include <limits>

namespace mattock {

namespace {

/// Monsters further off than this neither see nor find the player, so a turn costs the same on any map.
constexpr int pursuitRange = 24;

/// What all monsters share in one turn: who can see the player, and the way there.
class Quarry {
public:
    explicit Quarry(const Run& run)
        : m_at{run.player().at},
          m_area{Rect::at(m_at).grown(pursuitRange)},
          m_inView{m_area.size()},
          m_steps{stepsFrom(run.passable.cropped(m_area), m_at - m_area.corner())}
    {
        // Sight is symmetric: the cells that the player could see are the cells that can see the player.
        for (const Point cell : fieldOfView(run.opaque, m_at, pursuitRange)) {
            m_inView[cell - m_area.corner()] = true;
        }
    }

    bool seenBy(const Creature& monster) const
    {
        bool seen = false;
        for (const Point cell : monster.footprint().intersected(m_area)) {
            const bool isNear = squaredLength(cell - m_at) <= monster.sight * monster.sight;
            seen = seen || (isNear && m_inView[cell - m_area.corner()]);
        }
        return seen;
    }

    /// Lower is nearer: steps first, then the straight line.
    std::pair<int, int> distanceFrom(Rect footprint) const
    {
        std::pair nearest{std::numeric_limits<int>::max(), 0};
        for (const Point cell : footprint.intersected(m_area)) {
            if (const int steps = m_steps[cell - m_area.corner()]; steps != unreachable) {
                nearest = std::min(nearest, {steps, squaredLength(cell - m_at)});
            }
        }
        return nearest;
    }

private:
    Point m_at;
    Rect m_area;
    Mask m_inView;
    Grid<int> m_steps;
};

void closeIn(Run& run, const Creature& monster, const Quarry& quarry, Events& events)
{
    Point best;
    auto bestDistance = quarry.distanceFrom(monster.footprint());
    for (const Point step : eightSteps) {
        const auto distance = quarry.distanceFrom(monster.footprint().moved(step));
        if (distance < bestDistance && canMove(run, monster, step)) {
            best = step;
            bestDistance = distance;
        }
    }
    if (best != Point{}) {
        moveCreature(run, monster.id, monster.at + best, events);
    }
}

void actMonster(Run& run, Creature& monster, const Quarry& quarry, Events& events)
{
    const bool wasHunting = monster.alertTurns > 0;
    if (quarry.seenBy(monster) || canStrike(run, monster, run.player())) {
        monster.alertTurns = run.content->rules.memoryTurns;
        if (!wasHunting) {
            events.emplace_back(event::Notice{monster.id});
        }
    } else if (wasHunting && --monster.alertTurns == 0) {
        events.emplace_back(event::LoseTrack{monster.id});
    }
    if (!wasHunting || monster.alertTurns == 0) {
        return;
    }
    if (canStrike(run, monster, run.player())) {
        strike(run, monster.id, CreatureId::Player, events);
    } else {
        closeIn(run, monster, quarry, events);
    }
}

} // namespace

void actMonsters(Run& run, Events& events)
{
    const Quarry quarry{run};
    for (Creature& monster : std::span{run.creatures}.subspan(1)) {
        if (monster.alive() && !run.over()) {
            actMonster(run, monster, quarry, events);
        }
    }
}

} // namespace mattock
