#pragma once

#include "model/art/sheet.h"
#include "model/files/json/json_reader.h"
#include "model/files/json/json_writer.h"

#include <functional>

namespace mattock {

/// A picture with its size measured. `png` is nothing for one that is missing.
SheetImage sheetImageOf(std::string file, std::optional<std::string> png);

/// A sheet that is as large as it is expected to be.
Sheet sheetOf(std::string name, SheetImage image, SheetGrid grid);

/// The bytes of a file beside the theme's; nothing if there is none.
using PictureFinder = std::function<std::optional<std::string>(const std::string& file)>;

/// `size` is the pixels to a cell, if it says no other. `ownKeys` are fields of the node that the caller
/// reads.
Sheet readSheet(const JsonNode& node, int size, const PictureFinder& findPicture,
                std::vector<std::string_view> ownKeys = {});
JsonObject writeSheet(const Sheet& sheet);

} // namespace mattock
