#pragma once

#include "model/map/level.h"

// What becomes of ids, references and points on their way from a piece into a level.

namespace mattock {

/// Makes the references of a placed piece its own: `north` becomes `north@3` in the level's room 3. Every id
/// of a generated level ends so, and therefore none can be taken for another, whatever the designer has
/// called it.
void scopeToRoom(FieldValues& values, RoomIndex room);
/// Its id too.
void scopeToRoom(Entity& entity, RoomIndex room);

/// Drops each reference whose target is not in the level, and makes the ids unique. The first entity to have
/// an id keeps it; the other cells of a wide door lose it, and any other is numbered, as `north-2`.
void settleIds(Level& level);

bool hasPointsOff(const Map& map);
void dropPointsOff(Map& map);

} // namespace mattock
