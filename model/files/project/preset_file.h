#pragma once

#include "model/files/json/json_reader.h"
#include "model/files/json/json_writer.h"
#include "model/project/preset.h"

namespace mattock {

Preset readPreset(const JsonNode& file, const std::vector<CustomKind>& ownKinds = {});
std::string writePreset(const Preset& preset);

} // namespace mattock
