#pragma once

#include "model/grid/geometry.h"

#include <optional>
#include <string>
#include <variant>

namespace mattock {

namespace action {

/// Attacks a monster that is in the way, and opens a door in passing.
struct Move {
    Point step;
};
struct Attack {
    Point target;
};
struct Wait {};
struct Take {};
struct Use {
    std::string item;
};
struct Equip {
    std::string item;
};
struct Drop {
    std::string item;
};
struct Descend {};

} // namespace action

using Action = std::variant<action::Move, action::Attack, action::Wait, action::Take, action::Use,
                            action::Equip, action::Drop, action::Descend>;

/// Reads an action as a person would type it: `ne`, `North`, `attack 6 1`, `use healing scroll`.
std::optional<Action> parseAction(std::string_view line);
/// The short form that `parseAction` reads back.
std::string textOf(const Action& action);
/// The sentence for a line that `parseAction` rejects.
std::string describeUnknownAction(std::string_view line);

} // namespace mattock
