#pragma once

#include "model/game/run/run.h"

// How entities and heroes come into a run.
namespace mattock {

/// The type of that name, or a plain one.
const MonsterType& natureOf(const std::vector<MonsterType>& types, std::string_view name);

/// Adds an entity of a level as a creature or an object. One that has no room, or that no table has a line
/// for, is left out.
void addEntity(Run& run, Entity entity, const Rng& dice);

/// How far from where it is wanted a companion may come to stand.
inline constexpr int companionRoom = 8;
/// A companion beside `near`; null if there is no room or the content has no such type.
Creature* addCompanion(Run& run, const std::string& type, Point near);

/// The companions who have joined for good.
std::vector<CreatureId> followersIn(const Run& run);

/// Makes the player this hero, with these companions and no others.
void installHero(Run& run, Hero hero);
/// Brings the player's numbers into line with the experience level, keeping the wounds.
void updatePlayer(Run& run);

} // namespace mattock
