#pragma once

#include "model/files/json/json_reader.h"
#include "model/project/dressing.h"

namespace mattock {

Dressing readDressing(const JsonNode& file);
std::string writeDressing(const Dressing& dressing);

} // namespace mattock
