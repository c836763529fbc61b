#pragma once

#include "generators/core/pass.h"

namespace mattock {

/// The layout that makes more of what is painted in some example pieces.
Pass learnPass();

} // namespace mattock
