#pragma once

#include "model/project/edits/painting.h"

namespace mattock {

/// Makes ink follow the kinds and fields that were changed, renamed or deleted between two versions of the
/// definitions. False if it holds an entity of a kind that has gone.
bool followDefinitions(Ink& ink, const Definitions& before, const Definitions& after);

} // namespace mattock
