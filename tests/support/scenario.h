#pragma once

#include "model/game/rules/rules.h"
#include "tests/support/ascii.h"

namespace mattock::test {

/// A drawn level to play in, with small numbers of its own that tuning the starter content cannot disturb.
///
/// It takes the glyphs of `mapOf`, `G` for the top left of a giant goblin, and those in `scenario.cpp`. The
/// player has 10 health and an empty bag. Every blow deals 1: a rat takes one and a goblin three. Monsters
/// see 6 cells even in the dark, but neither hear, smell, sleep nor wander.
class Scenario {
public:
    Scenario(std::initializer_list<std::string> rows);

    /// Change these before the first use of anything below.
    Content content;
    Level level;
    RunSetup setup;
    MonsterType& monsterType(std::string_view name = "goblin");
    ItemType& itemType(std::string_view name);
    /// A whole entity, for what no glyph stands for.
    void place(Entity entity);

    /// Puts items in the bag, such as "2 hide, club". Scrolls stay unknown.
    void give(std::string_view items);
    /// The bag's cells, such as "club, -, 2 hide", without the empty ones at its end.
    QString bag();

    Run& run();
    Creature& player() { return run().player(); }
    /// Counted from 1 in reading order, companions included.
    Creature& monster(int number = 1) { return run().creatures.at(number); }
    Inventory& inventory() { return run().hero.inventory; }
    Knowledge knows(Point cell) { return run().knowledge[cell]; }

    /// Plays actions separated by commas and tells what the last one led to: "player move, rat notice", or
    /// "refused: " and the reason. Discoveries and rewards are left out. Throws if an earlier one is refused.
    QString act(std::string_view actions);
    /// All the events of the last action.
    const Events& events() const { return m_events; }

private:
    std::optional<Run> m_run;
    Events m_events;
};

} // namespace mattock::test
