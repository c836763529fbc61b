#pragma once

#include "model/exchange/writing/map_writer.h"

#include <QImage>

#include <string_view>

namespace mattock {

// The formats that need no picture of the level. Each is defined beside its reader.
WrittenMap writeBitmapAsBmp(const MapExport& job);
WrittenMap writeBitmapAsPng(const MapExport& job);
WrittenMap writeLdtk(const MapExport& job);
WrittenMap writeRexPaint(const MapExport& job);
WrittenMap writeTmj(const MapExport& job);
WrittenMap writeTmx(const MapExport& job);

/// Of the companion that tells Tiled a project's kinds and fields.
inline constexpr std::string_view tiledProjectEnding = ".tiled-project";

/// Whether a project has a kind of its own, or a field that a plain property cannot stand for. Only then do
/// its maps declare their fields.
bool hasOwnGame(const Definitions& definitions);

/// The bytes of a picture's file.
std::string encoded(const QImage& image, const char* format = "png");

/// Adds a file to the companions of `map`, and gives its name: `stem`, a digest of its bytes and `ending`.
std::string addCompanion(WrittenMap& map, std::string_view stem, std::string_view ending,
                         const std::string& bytes);
/// The same for a PNG.
std::string addPicture(WrittenMap& map, std::string_view stem, const std::string& bytes);
/// The same for a picture of the designer's. It keeps its name, unless another file has that.
std::string addOwnPicture(WrittenMap& map, const std::string& file, const std::string& bytes,
                          const InTheWay& isInTheWay);

void addWarning(WrittenMap& map, std::string message);

/// Runs `writer`. Throws a `Failure` if Mattock reads the format, and would refuse this map in it.
WrittenMap writeWithinLimits(const MapWriter& writer, const MapExport& job);

} // namespace mattock
