#pragma once

#include "model/formats/json/json_reader.h"
#include "model/formats/json/json_writer.h"
#include "model/project/preset.h"

namespace mattock {

Preset readPreset(const JsonNode& file);
std::string writePreset(const Preset& preset);

} // namespace mattock
