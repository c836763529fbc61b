#pragma once

#include "model/problems/problem.h"
#include "model/project/project.h"

// Whether the themes and sheets that documents name are there, and go together.
namespace mattock {

/// The faults of each theme's sheets, with the theme's file.
Problems checkThemes(const Project& project);

/// Those of its theme and of what is painted on it. `themes` are all of the project's.
Problems checkPieceArt(const Piece& piece, const ThemeSet& themes);

/// A warning if the piece's theme or one of its sheets cannot be shown at one size with the theme of a level
/// without uneven pixels.
std::optional<Problem> findSizeClash(const Piece& piece, const Theme& ofLevel, const Project& project);

/// The faults of its tag themes, and the like warnings for those and for its dressing.
Problems checkPresetArt(const Preset& preset, const Project& project);

} // namespace mattock
