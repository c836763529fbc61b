#pragma once

#include "model/content/content.h"
#include "model/formats/json/json_reader.h"

namespace mattock {

/// Reads the files of `content/`, each of which holds any of the content's lists. Later files add to earlier
/// ones.
Content readContent(const std::vector<JsonNode>& files);

} // namespace mattock
