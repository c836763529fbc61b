#pragma once

#include "generators/core/draft.h"
#include "model/project/patch.h"

namespace mattock {

/// Takes back the edits that changed a pinned level, and leaves all others be. `earlier` is a project in
/// which `earlierPreset` still made that level. Throws a `Failure` if even taking back everything does not
/// help.
Patch patchToRestore(const Project& project, const Preset& preset, const Pin& pin, Project earlier,
                     Preset earlierPreset, const Watcher& watcher = {});

} // namespace mattock
