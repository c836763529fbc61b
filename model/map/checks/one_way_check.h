#pragma once

#include "model/map/checks/floor_graph.h"
#include "model/map/joints/joints.h"
#include "model/map/level.h"
#include "model/problems/problem.h"

// What can be wrong with one-way passages and linked stairs.

namespace mattock {

/// The one-way passages that face along their wall or against another on their door, and the linked stairs
/// that have not exactly one partner.
Problems findBadPassages(const Level& level);
/// The same under every outcome of a piece's chances. Stairs that stand alone may find their partner in
/// another piece, so in any piece but a level they are only a warning.
Problems findBadPassages(const Piece& piece, const TileSet& tiles);

/// The problem of `routes.trap`, if there is one.
std::optional<Problem> findNoWayOut(const FloorRoutes& routes);
/// The first one-way passage that a player comes to only from the side that it points to.
std::optional<Point> findOneWayMetHeadOn(const Map& map, const BitMask& reached);

/// The one-way passages of a chunk, cavern or room that lead to no joint, or that no joint leads to.
Problems checkWaysThrough(const Piece& piece, const Joints& joints, const TileSet& tiles);

} // namespace mattock
