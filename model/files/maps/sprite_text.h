#pragma once

#include "model/files/json/json_reader.h"
#include "model/files/json/json_writer.h"
#include "model/map/map_art.h"

#include <functional>

namespace mattock {

// Files spell a sprite as `SHEET:COLUMN,ROW`, and then `d` if it is transposed, `h` if it is flipped left to
// right and `v` if top to bottom, in the order in which those are done.

/// An empty `sheet` is left out, with its colon.
std::string spriteText(std::string_view sheet, Sprite sprite);

/// Nothing if it is no sprite, or if `findSheet` knows of no such sheet.
std::optional<Sprite> parseSprite(std::string_view text,
                                  const std::function<std::optional<int>(std::string_view)>& findSheet);

/// A row of text for each row, in which `.` is no sprite. Sheets go by their place, and the first is left
/// out. Without `size`, the longest row gives the width.
Grid<Sprite> readSpriteRows(const JsonNode& rows, int sheetCount, std::optional<Size> size = std::nullopt);
/// With `keepsWidth`, the empty cells at the end of a row are written too.
JsonList writeSpriteRows(const Grid<Sprite>& cells, bool keepsWidth = false);

/// Reads `sheets`.
std::vector<SheetName> readSheetNames(const JsonNode& node);
JsonList writeSheetNames(const std::vector<SheetName>& sheets);

/// How far something is drawn from its place: `[x, y]`.
Point readPixelOffset(const JsonNode& node);

} // namespace mattock
