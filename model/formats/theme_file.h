#pragma once

#include "model/content/theme.h"
#include "model/formats/json/json_reader.h"
#include "model/grid/geometry.h"

namespace mattock {

/// `sheet` holds the bytes of the file that the theme's `sheet` field names.
Theme readTheme(const JsonNode& file, std::string sheet);

/// How many sprites a sheet holds across and down; none if it is not a picture.
Size spriteGridOf(const std::string& sheet);

} // namespace mattock
