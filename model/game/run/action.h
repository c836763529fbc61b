#pragma once

#include "model/game/run/inventory.h"
#include "model/grid/geometry.h"

#include <variant>

namespace mattock {

/// An item in the bag: its name, or `@N` for whatever is in cell N, counted from 1.
using Carried = std::string;

inline Carried carriedIn(BagCell cell)
{
    return '@' + std::to_string(cell + 1);
}

namespace action {

/// Also deals with what is in the way: a monster, a companion, a lock, a chest, a wall that can be dug.
struct Move {
    Point step;
};
struct Attack {
    Point target;
};
struct Wait {};
struct Search {};
struct Take {};
/// Opens the chest, pulls the lever or takes the linked stairs that the player stands on.
struct Operate {};
/// Without a target, an aimed effect goes for the nearest monster in sight.
struct Use {
    Carried item;
    std::optional<Point> target;
};
struct Equip {
    Carried item;
    std::optional<Slot> slot;
};
struct Unequip {
    Slot slot;
    std::optional<BagCell> to;
};
/// The whole stack without a count.
struct Drop {
    Carried item;
    std::optional<int> count;
};
/// Moves, splits, merges or swaps stacks within the bag.
struct Arrange {
    BagCell from;
    BagCell to;
    std::optional<int> count;
};
struct Craft {
    std::string recipe;
};
struct Identify {
    Carried item;
};
/// With the best ink in the bag unless one is named.
struct Write {
    std::string scroll;
    Carried ink;
};
struct Clean {};
struct Descend {};
/// The open door a step away, or without a step all those beside the player.
struct Close {
    std::optional<Point> step;
};
/// Leaves a planned fight.
struct Flee {};
struct GiveUp {};
struct ShowMap {};
/// Takes an action out of the plan, by its place from 0; the last one if none is given.
struct Unplan {
    std::optional<int> place;
};
/// Carries out the plan, or only its next action.
struct Go {
    bool once = false;
};

} // namespace action

using Action =
    std::variant<action::Move, action::Attack, action::Wait, action::Search, action::Take, action::Operate,
                 action::Use, action::Equip, action::Unequip, action::Drop, action::Arrange, action::Craft,
                 action::Identify, action::Write, action::Clean, action::Descend, action::ShowMap,
                 action::Unplan, action::Go, action::Close, action::Flee, action::GiveUp>;

/// Reads an action as a person would type it: `ne`, `North`, `attack 6 1`, `use healing scroll`.
std::optional<Action> parseAction(std::string_view line);
/// The short form that `parseAction` reads back.
std::string textOf(const Action& action);
/// The sentence for a line that `parseAction` rejects.
std::string describeUnknownAction(std::string_view line);
/// A name as it is typed, and compared with what was typed: in lower case, with dashes between its words.
std::string typedName(std::string_view name);

} // namespace mattock
