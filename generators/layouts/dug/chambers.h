#pragma once

#include "generators/core/draft.h"

namespace mattock {

/// A cave has no rooms of its own, so the widest open square of each sector is listed as one.
void listChambers(Draft& draft);

} // namespace mattock
