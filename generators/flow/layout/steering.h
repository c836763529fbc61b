#pragma once

#include "model/grid/geometry.h"

namespace mattock {

/// Where the next of a row of rooms should lie, `pitch` from `from`, for the row to end at `goal` after
/// `steps` such steps. The row follows an arc, which bulges to the right hand or to the left as far as it has
/// length to spare.
Point nextOnArc(Point from, Point goal, int steps, int pitch, bool bulgesRight);

/// Rounded down.
int lengthOf(Point step);

} // namespace mattock
