#pragma once

#include "generators/core/pass.h"

// The passes that finish a layout, in the order in which they can run. None mends a level by dropping what a
// designer placed: it throws `Misplaced` for what cannot work where it has landed. The plain functions
// are upkeep, which every list gets without asking.

namespace mattock {

inline constexpr std::string_view endsPassId = "ends";
inline constexpr std::string_view locksPassId = "locks";

/// Joints that must be used are, and each door has one lock or gate at most, and no one-way passages that
/// face each other. What covered a part of a joint that stays shut goes with that part.
void settleDoors(Draft& draft);

/// The designer's own things get their last places. One on a door goes with a door that stays shut, and one
/// on the floor of such a joint steps aside. No kind is over its cap, and no solid thing keeps a room from
/// the others.
void settleOwnThings(Draft& draft);
/// Deep in the first room or at one end of the map, unless a painted marker suits. Every other painted start
/// is removed.
void placeStart(Draft& draft);
/// No tunnel leads round a painted lock, gate or secret door, or through a wall on which something hangs.
/// Where the layout has already chosen the exit's room, they leave at least half of the way to it.
Pass loopsPass();
/// Places the exit far from the start and outside its room, and says where the start may be. A painted marker
/// serves if one suits.
Pass endsPass();
/// There is no way round any lock, and each key lies between its lock and the one before. Where no single
/// cell is a chokepoint, it walls up the narrowest place, but never what is painted.
Pass locksPass();
/// Those that open on wall or stand back to back, and those that reshaping has left with no frame.
void removeIdleDoors(Draft& draft);

// From here on, the walls are final.

/// An entity whose joint was shut, or on which the start has come to lie, steps to the nearest free floor of
/// its room. Hanging decor is told which way it looks.
void settleEntities(Draft& draft);
/// No solid thing keeps the start from the exit or from a room. The pockets that they do cut off are marked
/// as sealed, so nothing is put there.
void sealPockets(Draft& draft);

/// Required joints are open, and painted locks and gates can be. Painted stairs have their partners, and
/// painted one-way passages neither trap the player nor cut off floor. It is free where none of those is
/// painted.
void requirePaintedPartsWork(Draft& draft);
/// A generated lock is no use where the player can dig round it, or needs a secret door for its key.
void requireLocksHold(Draft& draft);
/// Turns dug ways into links, drops those that have been walled up, and gives each room its `inside`.
void traceLinks(Draft& draft);
/// Every pass that scatters needs it.
void findFreeFloor(Draft& draft);
/// Scatters the designer's own kinds from a table. It comes before all else that scatters, which makes way.
Pass kindsPass();
Pass floorsPass();
/// Both pools and grass can be walked on, so no route changes. Painted rooms are left as painted.
Pass coverPass();
Pass cracksPass();
Pass decorPass();

// From here on, the tiles are final.

/// Gives the level the art layers of its pieces, and each room its theme. A joint that stays shut shows what
/// was drawn for that, or else the wall beside it.
void layPaintedArt(Draft& draft);

} // namespace mattock
