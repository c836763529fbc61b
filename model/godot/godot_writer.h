#pragma once

#include "model/exchange/writing/map_writer.h"

#include <string_view>

namespace mattock {

/// A scene that needs no script, with its pictures as companions.
WrittenMap writeGodot3(const MapExport& job);
/// The same for Godot 4.3 and later, which have `TileMapLayer`.
WrittenMap writeGodot4(const MapExport& job);

/// Of the companions that tell Godot 3 how to import a picture. Godot rewrites them.
inline constexpr std::string_view godotImportEnding = ".import";

} // namespace mattock
