#pragma once

#include "model/files/json/json_reader.h"
#include "model/files/json/json_writer.h"
#include "model/map/listed_pass.h"

namespace mattock {

/// The node's `passes`, which may be left out.
PassList readPasses(const JsonNode& node);
JsonList writePasses(const PassList& passes);

} // namespace mattock
