#pragma once

#include "model/game/run/run.h"

namespace mattock {

/// A content name as players read it: `healing-potion` is "healing potion".
std::string spokenName(std::string name);
/// The same for an item, but an unknown scroll goes by the nonsense that is written on it.
std::string itemName(const std::string& item, const Run& run);
/// "the club", "3 × arrows", "the harm scroll II".
std::string stackName(const Stack& stack, const Run& run);
/// "you", "the giant rat", "your wizard".
std::string creatureName(const Creature& creature);
/// "weak to fire", "hunts by smell".
std::string describe(const Fact& fact);
/// "hunting by smell".
std::string describe(const Mind& mind);
/// For one of the designer's own kinds: "turret, facing east".
std::string describeOwn(const Entity& entity);
/// "one-way passage, leading east", "linked stairs, leading to another part of this level"; empty for other
/// kinds.
std::string describePassage(const Entity& entity, const Run& run);
/// "lava: 5 damage a turn, 2 turns a step"; empty for a tile that neither hurts nor slows.
std::string describeGround(const Tile& tile);

/// "II" for 2, up to the highest level of a scroll.
std::string_view romanNumeral(int level);

} // namespace mattock
