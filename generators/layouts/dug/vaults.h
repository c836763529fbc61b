#pragma once

#include "generators/core/pass.h"

namespace mattock {

inline constexpr std::string_view vaultTag = "vault";

/// Whether a room with these joints can be reached by a tunnel, and needs nothing else.
bool canBeVault(const Joints& joints);

Pass vaultsPass();
/// How many vaults `values` ask for. They need be neither complete nor sound.
int vaultsIn(const FieldValues& values);

/// Sets the painted rooms tagged `vault` into solid rock, outside `keepClear`, before anything is dug.
/// Each has one door, or all that must be used, open onto a row of floor, for `joinRegions` to connect.
void embedVaults(Draft& draft, Rect keepClear = {});

} // namespace mattock
