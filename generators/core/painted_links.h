#pragma once

#include "generators/core/draft.h"

namespace mattock {

/// Makes the painted locks and gates of a finished level safe. One that cannot be opened where its piece has
/// landed is taken off its door, and then so is each key, lever and plate that opens nothing.
void settlePaintedLinks(Draft& draft);

} // namespace mattock
