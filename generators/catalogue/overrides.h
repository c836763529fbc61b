#pragma once

#include "model/project/preset.h"

namespace mattock {

/// `preset`, with `overrides` in the place of its own parameters.
Preset withOverrides(Preset preset, FieldValues overrides);

/// `overrides` with `changes` made, less those that say only what the preset says anyway.
FieldValues changedOverrides(const Preset& preset, FieldValues overrides, FieldValues changes);

} // namespace mattock
