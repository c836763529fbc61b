#pragma once

#include <string>

namespace mattock {

/// Fields of a JSON object that this version does not know, kept as JSON text so that a save keeps them.
using UnknownFields = std::string;

} // namespace mattock
