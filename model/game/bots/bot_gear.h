#pragma once

#include "model/game/run/run.h"

// What bots make of items.
namespace mattock {

/// How good it is to wear or wield; 0 for what is neither.
int worthOf(const ItemType& item);
/// What using one would heal the hero by; 0 for an unknown scroll.
int healingOf(const Stack& stack, const Hero& hero, const Content& content);

/// Uses the best known healing when badly hurt.
std::optional<Action> healIfNeeded(const Run& run);
/// Equips or crafts something better than what it has, identifies a scroll, or drops what it has outgrown.
std::optional<Action> improveGear(const Run& run);
bool isWorthTaking(const Run& run, const RunObject& item);

} // namespace mattock
