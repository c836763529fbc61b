#pragma once

#include "tests/support/generator_orders.h"

namespace mattock::test {

/// The first promise that a level made to `order` breaks, by `checkLevel` or by checks that share no code
/// with the generators. Empty if it keeps them all.
std::string brokenPromise(const Level& level, const LevelOrder& order);

/// Makes the level and audits it. A failure passes only if the request can be seen to be impossible.
/// Returns what is wrong and how to see it again; empty if nothing.
std::string audit(const PreparedProject& prepared, const LevelOrder& order);

} // namespace mattock::test
