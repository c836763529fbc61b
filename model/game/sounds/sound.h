#pragma once

#include "model/text.h"

namespace mattock {

/// The game's sounds, the most important first. Steps make none.
enum class Sound {
    Victory,
    Death,
    LevelUp,
    Stairs,
    Trap,
    Blast,
    Hurt,
    Kill,
    Shot,
    Hit,
    Blocked,
    Noticed,
    Heal,
    Scroll,
    Secret,
    Unlock,
    Lever,
    Chest,
    Purchase,
    Craft,
    // These come thick and fast to a player who explores.
    Gold,
    PickUp,
    Dig,
    DoorOpen,
    DoorClose,
    Refusal,
};
inline constexpr EnumNames<Sound, 26> soundNames{
    {"victory",  "death",   "level_up", "stairs",  "trap",   "blast",     "hurt",       "kill",   "shot",
     "hit",      "blocked", "noticed",  "heal",    "scroll", "secret",    "unlock",     "lever",  "chest",
     "purchase", "craft",   "gold",     "pick_up", "dig",    "door_open", "door_close", "refusal"}};

} // namespace mattock
