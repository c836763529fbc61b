#pragma once

#include "generators/core/parameters.h"
#include "model/project/preset.h"

namespace mattock {

/// The preset as a list of its passes, which makes the same levels. Its pins, and the campaigns that override
/// its parameters, need no change. Throws a `Failure` if the preset is not sound.
Preset openedUp(Preset preset);

/// Moves each of `overrides` that a pass has into the passes that it is for.
void foldOverrides(FieldValues& overrides, PassList& passes);

/// Gives each pass its stream, and each that is on all its values. Throws a `Failure` that names the pass for
/// an unknown pass or parameter, or an unfit value.
void completePasses(PassList& passes);

/// The parameters of the passes, plain and then as `LABEL.PARAMETER`. Their defaults are the passes' values.
Parameters overridableIn(const PassList& passes);

/// For whoever asks what a preset does with pieces, flows or dressings: each pass of a list that is on, as a
/// preset of that name whose generator is the pass. Any other preset stands for itself.
std::vector<Preset> presetsOfPasses(const Preset& preset);

} // namespace mattock
