#pragma once

#include "model/project/preset.h"

namespace mattock {

/// `preset`, with `overrides` in the place of its own parameters.
Preset withOverrides(Preset preset, ParameterValues overrides);

/// `overrides` with `changes` made, less those that say only what the preset says anyway.
ParameterValues changedOverrides(const Preset& preset, ParameterValues overrides, ParameterValues changes);

} // namespace mattock
