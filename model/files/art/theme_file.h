#pragma once

#include "model/files/art/theme_plan.h"
#include "model/files/bytes/file_set.h"
#include "model/files/json/json_reader.h"

namespace mattock {

inline constexpr std::string_view themeFileName = "theme.json";

/// `sheet` holds the bytes of the file that the theme's `sheet` field names. This is all that a pack's themes
/// need.
Theme readTheme(const JsonNode& file, std::string sheet);
/// A project's theme, whose sheets lie in `files` under `folder`, which ends in a slash.
Theme readTheme(const JsonNode& file, const FileSet& files, const std::string& folder, ThemeMaker makeTheme);

/// The files that a project keeps for a theme, by name: `theme.json` and one or two sheets.
FileSet writeTheme(const Theme& theme);
/// The files for a pack: `theme.json`, and `theme.sheetName` with every sprite that it names.
FileSet writePackedTheme(const Theme& theme);

} // namespace mattock
