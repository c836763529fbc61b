#pragma once

#include "model/exchange/reading/map_source.h"

namespace mattock {

/// A blank line parts two maps, unless it has strayed into one: the parts are equally wide, have no title
/// between them, lie open towards each other, and are closed only together. Those are joined, with a warning.
std::vector<FoundMap> withSplitMapsJoined(std::vector<FoundMap> maps, const MapSource& source);

} // namespace mattock
