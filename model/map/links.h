#pragma once

#include "model/map/map.h"

#include <map>

namespace mattock {

/// Generators number their own locks below this, and those of placed pieces from here on.
inline constexpr int firstPaintedKey = 100;

/// A key, a lever or a plate.
inline bool isOpener(const EntityKind& kind)
{
    return isLinked(kind) && !standsOnDoor(kind);
}

/// A lock or a gate.
inline bool isBarrier(const EntityKind& kind)
{
    return isLinked(kind) && standsOnDoor(kind);
}

/// What an opener and its barrier have in common: their number and their mechanism.
using Pairing = std::pair<int, Mechanism>;

inline Pairing pairingOf(const Entity& entity)
{
    return {entity[fields::key], entity.kind->mechanism};
}

/// Whether one of them opens the other: a key its lock, or a lever or plate its gate.
bool areLinked(const Entity& one, const Entity& other);

/// The entities of the kinds that are linked, by their number.
std::multimap<int, const Entity*> linkedEntities(const Map& map);
bool hasPartner(const Entity& entity, const std::multimap<int, const Entity*>& linked);

/// The number that `entity` should have when it is added to `map`: that of a counterpart which still lacks a
/// partner, or else a new one.
int linkNumberFor(const Entity& entity, const Map& map);

} // namespace mattock
