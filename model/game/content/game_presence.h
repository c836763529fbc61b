#pragma once

#include "model/game/content/content.h"

namespace mattock {

/// Whether the content has anything of the built-in game. Without it, the window leaves that game's lists,
/// parameters and palette pages out of sight.
inline bool usesBuiltInGame(const Content& content)
{
    return !content.monsters.empty() || !content.companions.empty() || !content.items.empty()
           || !content.effects.empty() || !content.traps.empty() || !content.encounters.empty()
           || !content.loot.empty();
}

} // namespace mattock
