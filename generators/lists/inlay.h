#pragma once

#include "generators/lists/step.h"

namespace mattock {

/// What a layout has in a list, beside its own parameters.
Parameter overlayParameter();

/// `values`, with the `width` and `height` that a layout is to have.
FieldValues withSize(FieldValues values, Size size);

/// Runs a layout in the draft's scope, and returns the cells that it has laid.
Mask inlayLayout(Draft& draft, const Step& step);

} // namespace mattock
