#pragma once

#include "model/exchange/reading/map_source.h"

namespace mattock {

bool clashesAmong(const CustomField& field, const std::vector<CustomField>& others);

/// Adds to `content`, which is that of `source` with the maps' tiles and kinds, the fields that they declare
/// or have values for. A field that it has is used if it can hold the values; if not, they get another name.
void adoptFields(const std::vector<FoundMap*>& maps, const MapSource& source, Content& content);

} // namespace mattock
