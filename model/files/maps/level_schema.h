#pragma once

#include "model/map/definitions.h"

namespace mattock {

/// `schema`, the text of the JSON Schema for any level, with what `definitions` say of the designer's own
/// kinds and fields. It is left as it is if there are none.
std::string withOwnDefinitions(const std::string& schema, const Definitions& definitions);

} // namespace mattock
