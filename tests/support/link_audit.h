#pragma once

#include "model/map/level.h"

namespace mattock::test {

/// How a generated level's `links` or its rooms' `inside` disagree with its cells; empty if they do not.
std::string brokenLink(const Level& level);

} // namespace mattock::test
