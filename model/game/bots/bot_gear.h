#pragma once

#include "model/game/run/run.h"

// What bots make of items.
namespace mattock {

/// Uses the best known healing when badly hurt.
std::optional<Action> healIfNeeded(const Run& run);
/// Equips or crafts something better than what it has, identifies a scroll, or drops what it has outgrown.
std::optional<Action> improveGear(const Run& run);
bool isWorthTaking(const Run& run, const RunObject& item);

} // namespace mattock
