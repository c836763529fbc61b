#pragma once

#include "model/files/bytes/file_set.h"
#include "model/project/project.h"

namespace mattock {

/// Where a kit keeps what a game draws a theme with.
struct KitTheme {
    /// Its `theme.json` and main sheet, flattened as in a pack.
    std::string file;
    std::string sheet;
    /// The sheet that was put together from the designer's, if there is one. Only the editor can draw it.
    std::string composed;
};

using KitThemes = std::map<std::string, KitTheme, std::less<>>;

/// All that a game needs to make a project's levels.
struct Kit {
    /// Its themes have their pixels.
    Project project;
    KitThemes themes;
    /// All but the project's own.
    FileSet files;
};

inline constexpr std::string_view kitManifestPath = "kit.json";

/// `projectFiles` are those that `kit.project` is read from.
std::string writeKit(const Kit& kit, const FileSet& projectFiles);

/// Throws a `Failure` unless it is whole and sound.
Kit readKit(std::string_view bytes);

} // namespace mattock
