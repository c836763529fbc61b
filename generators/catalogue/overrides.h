#pragma once

#include "model/project/preset.h"

namespace mattock {

/// `overrides` with `changes` made, less those that say only what the preset says anyway.
FieldValues changedOverrides(const Preset& preset, FieldValues overrides, FieldValues changes);

} // namespace mattock
