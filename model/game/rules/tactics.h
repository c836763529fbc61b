#pragma once

#include "model/game/run/spread.h"

namespace mattock {

/// How creatures fight, on either side, for one turn.
class Tactics {
public:
    Tactics(Run& run, Events& events) : m_run{run}, m_events{events}, m_ways{run} {}

    /// Fights in the creature's own way if it can, and otherwise heads for `goal`.
    void fight(Creature& creature, Point goal);
    /// The same towards its own goal, after up to `extraSteps` that bring the player within its reach.
    void hunt(Creature& monster, int extraSteps);
    /// A monster that cannot get further away strikes back.
    void flee(Creature& monster);
    /// A companion fights what threatens the player, and otherwise keeps up.
    void accompany(Creature& companion);

private:
    bool approach(Creature& creature, Point goal);
    bool keepAway(Creature& creature);
    bool support(Creature& creature);
    bool attack(Creature& creature);
    bool step(Creature& creature, std::optional<Point> way);
    void follow(Creature& companion);

    Run& m_run;
    Events& m_events;
    Ways m_ways;
};

} // namespace mattock
