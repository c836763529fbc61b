#pragma once

#include "model/files/json/json_reader.h"
#include "model/map/definitions.h"
#include "model/project/flow.h"

namespace mattock {

/// Whether its links and names make sense is for `checkFlow` to say.
Flow readFlow(const JsonNode& file, const Definitions& definitions);
std::string writeFlow(const Flow& flow);

} // namespace mattock
