#pragma once

#include "model/game/bots/bot_route.h"
#include "model/game/bots/scout.h"

namespace mattock {

struct Danger;

/// Plays as a careful person does, and knows only what it has seen.
class CarefulBot {
public:
    /// Nothing once there is nowhere left to go.
    std::optional<Action> choose(const Run& run);

private:
    using Goal = bool (CarefulBot::*)(const Run&, Point) const;

    std::optional<Action> fight(const Run& run, const Danger& danger);
    std::optional<Action> meet(const Run& run, const Danger& danger);
    std::optional<Action> runForExit(const Run& run);
    std::optional<Action> prepare(const Run& run);
    std::optional<Action> pickFight(const Run& run);
    std::optional<Action> dealWithCell(const Run& run);
    std::optional<Action> travel(const Run& run);
    /// Finds a route to the nearest of the first sort of goal that can be reached.
    void planRoute(const Run& run);

    bool isPatientWith(const Creature& foe);
    bool isLootFor(const Run& run, const RunObject& object) const;

    // The sorts of goal.
    bool isWorthVisit(const Run& run, Point cell) const;
    bool leadsOn(const Run& run, Point cell) const;
    bool isWayOut(const Run& run, Point cell) const;
    bool isWorthSearch(const Run& run, Point cell) const;

    /// The cells still to walk, the next one last.
    std::vector<Point> m_route;
    Goal m_isGoal = nullptr;
    Scout m_scout;
    /// The cells that a search has covered.
    std::set<Point> m_searched;
    /// How often it has taken from each cell.
    std::map<Point, int> m_takes;
    /// How many actions it has spent on each monster without a blow.
    std::map<CreatureId, int> m_spent;
    /// Having run from a fight that it would lose, it explores no more.
    bool m_isLeaving = false;
    /// It flees from one planned fight, and then stands until it has rested.
    bool m_hasFled = false;
    /// The damage that it has noticed, and the turn until which that keeps it from resting.
    int m_damageTaken = 0;
    int m_waryUntil = 0;
    /// Its belongings when it last found nothing to improve, and its experience then.
    std::pair<Inventory, int> m_settled{{}, -1};
};

} // namespace mattock
