#pragma once

#include "model/art/theme.h"

namespace mattock {

/// Mattock's own sprites for one-way passages and linked stairs, which no player should meet unseen. A
/// `ThemeSet` holds it if its main theme lacks any of them. It has nothing else, and is never stored.
const Theme& standInTheme();

} // namespace mattock
