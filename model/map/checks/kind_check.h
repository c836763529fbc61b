#pragma once

#include "model/map/piece.h"
#include "model/problems/problem.h"

namespace mattock {

/// For each kind of which the map holds more than a level may, the entity that is one too many.
std::vector<const Entity*> firstOverLevelLimit(const Map& map);

/// "a level may hold at most 2 of the kind 'turret'".
std::string describeLevelLimit(const EntityKind& kind);

/// What the piece's entities do that their own kinds forbid, and the stairs, locks and keys under solid
/// things.
Problems checkKinds(const Piece& piece, const TileSet& tiles);

} // namespace mattock
