#pragma once

#include "generators/core/generator.h"

namespace mattock {

inline constexpr std::string_view vaultTag = "vault";

void allowVaults(Generator& generator);

/// Sets the painted rooms tagged `vault` into solid rock, outside `keepClear`, before anything is dug.
/// Each has one door open onto a cell of floor, for `joinRegions` to connect.
void embedVaults(Draft& draft, Rect keepClear = {});

} // namespace mattock
