#pragma once

#include "generators/layouts/dug/embedding.h"

namespace mattock {

inline constexpr std::string_view vaultTag = "vault";
inline constexpr std::string_view vaultsParameter = "vaults";

Pass vaultsPass();
/// How many vaults `values` ask for. They need be neither complete nor sound.
int vaultsIn(const FieldValues& values);
/// Whether a dug layout gets any: by their number, a feature, or a pacing rule that needs one.
bool asksForVaults(const Brief& brief);

/// Sets the painted rooms tagged `vault`, and the featured one, into solid rock outside `keepClear`, before
/// anything is dug. Each has one door, or all that must be used, open onto a row of floor, for `joinRegions`
/// to connect.
void embedVaults(Draft& draft, Rect keepClear = {});

} // namespace mattock
