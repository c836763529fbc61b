#pragma once

#include "model/files/project/project_files.h"

namespace mattock::fuzz {

// Small things that use every part of their formats, so that a change to their files is quick to try and
// likely to matter.

const StoredProject& storedStarter();
/// The starter's, with only the first few records of each list.
const std::shared_ptr<const Content>& sampleContent();

/// A PNG of 2×4 sprites.
std::string sampleSheet();
/// The file of a theme that uses that sheet, as `sheet.png`.
std::string sampleThemeFile();
/// With that content and that theme.
const StoredProject& sampleProject();

/// With chances, a region, art and custom fields.
const Piece& samplePiece();
/// One that passes its checks and can be played.
Level sampleLevel(int depth = 1);

} // namespace mattock::fuzz
