#pragma once

#include "model/content/content.h"
#include "model/problem.h"

namespace mattock {

/// Names that nothing defines, numbers out of range, and recipes whose ingredients nothing supplies.
Problems checkContent(const Content& content);

} // namespace mattock
