#pragma once

#include "generators/layouts/snap/snap_plan.h"

namespace mattock {

/// Starts `plan` afresh and fills it, trying every choice in turn. Throws a `Failure` that names the door at
/// which it got no further, and says what to draw.
void searchThoroughly(const Draft& draft, SnapPlan& plan);

} // namespace mattock
