#pragma once

#include "model/project/patch.h"

namespace mattock {

/// What makes a pin's level today.
LevelOrder orderOf(const Preset& preset, const Pin& pin);

/// The parameters in which an order departs from the preset as it is saved.
FieldValues overridesIn(const LevelOrder& order, const Preset& saved);

/// The preset without its pins and expectations: all of it that shapes a level.
Preset shapeOf(Preset preset);

/// False for a patch that touches only pins, expectations and where nodes are drawn, after which no level
/// need be made again.
bool changesLevels(const Patch& patch);

} // namespace mattock
