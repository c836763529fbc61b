#pragma once

#include "model/content/content.h"
#include "model/problem.h"

namespace mattock {

/// Names that nothing defines, numbers out of range, and recipes whose ingredients nothing supplies.
/// `painted` lists the items that pieces hold.
Problems checkContent(const Content& content, const std::vector<std::string>& painted = {});

} // namespace mattock
