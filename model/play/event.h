#pragma once

#include "model/content/content.h"

#include <variant>

namespace mattock {

/// Monsters count from 1, in the level's order, and keep their number when others die.
enum class CreatureId : int { Player = 0 };

/// What happened. The view, the log, bots and the command line all learn of it from these.
namespace event {

struct Move {
    CreatureId who;
    Point from;
    Point to;
};
struct Attack {
    CreatureId who;
    CreatureId target;
    int damage;
    int healthLeft;
};
struct Death {
    CreatureId who;
    Point at;
};
struct Drop {
    CreatureId who;
    std::string item;
    int count;
    Point at;
};
struct Take {
    std::string item;
    int count;
};
struct Use {
    std::string item;
    int healed;
};
struct Equip {
    std::string item;
    Slot slot;
};
struct Open {
    CreatureId who;
    Point at;
};
struct Unlock {
    Point at;
};
struct Notice {
    CreatureId who;
};
struct LoseTrack {
    CreatureId who;
};
struct Read {
    std::string text;
};
struct Descend {};

} // namespace event

using Event =
    std::variant<event::Move, event::Attack, event::Death, event::Drop, event::Take, event::Use, event::Equip,
                 event::Open, event::Unlock, event::Notice, event::LoseTrack, event::Read, event::Descend>;
using Events = std::vector<Event>;

/// Why an action is not allowed. A refused action changes nothing.
struct Refusal {
    std::string reason;
};

} // namespace mattock
