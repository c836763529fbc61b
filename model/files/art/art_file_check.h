#pragma once

#include "model/files/json/json_reader.h"
#include "model/grid/geometry.h"

namespace mattock {

/// Gives the size of the picture at a path; nothing by nothing if it is not a whole PNG.
using PictureMeasurer = std::function<Size(const std::string& path)>;

/// Throws a `Failure` unless a game could use an art file for a level of `cells`.
void checkArtFile(const JsonNode& file, Size cells, const PictureMeasurer& pixelsOf);

} // namespace mattock
