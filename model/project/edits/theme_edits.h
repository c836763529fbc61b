#pragma once

#include "model/project/edits/document_edits.h"

namespace mattock {

/// What each sheet of a theme is called now, by what it was called before. One that has gone is left out.
using SheetRenames = std::map<std::string, std::string>;

/// Whatever named the theme, or was painted from one of its sheets, follows to the new names.
Patch replacingTheme(const Project& project, const std::string& name,
                     const std::shared_ptr<const Theme>& replacement, const SheetRenames& renames);

/// The pieces and dressings that have a sprite of that sheet, or of any of the theme's if `sheet` is empty.
std::vector<DocumentName> paintedFrom(const Project& project, const std::string& theme,
                                      const std::string& sheet = {});

} // namespace mattock
