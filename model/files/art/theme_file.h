#pragma once

#include "model/files/art/theme_plan.h"
#include "model/files/bytes/file_set.h"
#include "model/files/json/json_reader.h"

namespace mattock {

inline constexpr std::string_view themeFileName = "theme.json";

/// A theme whose pictures lie in `files` under `folder`, which ends in a slash. It opens without any of the
/// designer's sheets, and `checkSheets` then names those.
Theme readTheme(const JsonNode& file, const FileSet& files, const std::string& folder, ThemeMaker makeTheme);

/// `theme.json` and the pictures beside it, by name.
FileSet writeTheme(const Theme& theme);

/// The names of those pictures, missing ones too.
std::vector<std::string> pictureFilesOf(const Theme& theme);

} // namespace mattock
