#pragma once

#include "model/play/rules.h"
#include "tests/support/ascii.h"

namespace mattock::test {

/// A drawn level to play in, with small numbers of its own that tuning the starter content cannot disturb.
///
/// It takes the glyphs of `mapOf`, and `G` for the top left of a giant goblin, `s` for a sword, `a` for
/// armour and `l` for a lantern. The player has 10 health and an empty bag. Every blow deals 1: a rat takes
/// one and a goblin three.
class Scenario {
public:
    Scenario(std::initializer_list<std::string> rows);

    /// Change these before the first use of anything below.
    Content content;
    Level level;

    Run& run();
    Creature& player() { return run().player(); }
    /// The first in reading order.
    const Creature& monster() { return run().creatures.at(1); }
    Inventory& inventory() { return run().inventory; }
    Knowledge knows(Point cell) { return run().knowledge[cell]; }

    /// Plays actions separated by commas and tells what the last one led to: "player move, rat notice", or
    /// "refused: " and the reason. Throws if an earlier one is refused.
    QString act(std::string_view actions);

private:
    std::optional<Run> m_run;
};

} // namespace mattock::test
