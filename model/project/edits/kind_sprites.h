#pragma once

#include "model/project/patch.h"

// A theme has up to five sprites for one of the designer's kinds: `turret`, and `turret/n` and so on.
namespace mattock {

std::string facingSpriteKey(std::string_view kind, Side facing);
/// Why a kind of this name could have no sprites of its own; empty if it could.
std::string whyNoSpritesFor(std::string_view kind);

/// These leave alone what Mattock itself draws under the same key.
void copyKindSprites(Theme& theme, const std::string& from, const std::string& to);
void dropKindSprites(Theme& theme, const std::string& kind);

/// Takes the sprite for one facing from every theme, or else all of the kind's.
Patch dropSprites(const Project& project, const std::string& kind, std::optional<Side> facing);

} // namespace mattock
