#pragma once

#include "generators/core/pass.h"

// The passes that finish a layout, in the order in which they can run. None mends a level by dropping what a
// designer placed: it throws `Misplaced` for what cannot work where it has landed.

namespace mattock {

/// Joints that must be used are, and each door has one lock or gate at most. What covered a part of a joint
/// that stays shut goes with that part.
Pass doorsPass();
/// A painted marker serves if one suits. Every other painted start is removed.
Pass startPass();
/// No tunnel leads round a painted lock, gate or secret door, or through a wall on which something hangs.
/// Where the layout has already chosen the exit's room, they leave at least half of the way to it.
Pass loopsPass();
/// A painted marker serves if one suits, outside the start's room.
Pass exitPass();
/// There is no way round any lock, and each key lies between its lock and the one before. Where no single
/// cell is a chokepoint, it walls up the narrowest place, but never what is painted.
Pass locksPass();
Pass idleDoorsPass();

// From here on, the walls are final.

/// An entity whose joint was shut, or on which the start has come to lie, steps to the nearest free floor of
/// its room. Hanging decor is told which way it looks.
Pass settlePass();
Pass paintedPartsPass();
Pass lockCheckPass();
/// It also drops the links that have been walled up, and gives each room its `inside`.
Pass linksPass();
/// Every pass that scatters needs it.
Pass freeFloorPass();
/// `variety` is the default of its parameter.
Pass floorsPass(int variety);
/// Both pools and grass can be walked on, so no route changes. Painted rooms are left as painted.
Pass coverPass();
Pass cracksPass();
Pass decorPass();

} // namespace mattock
