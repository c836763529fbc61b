#pragma once

#include "model/exchange/objects/map_objects.h"
#include "model/exchange/reading/glossary.h"

#include <functional>

namespace mattock {

/// Gives the entity that an object has become at once, if any. That lasts until the next call.
using ObjectSink = std::function<const Entity*(const MapObject&)>;

/// Adds the objects that `read` hands over to a level that has its cells. Those outside the map are skipped
/// with a warning, and so are those of unknown type unless `found` takes declarations. `areOurs` keeps
/// entities whose type the content lacks, as a level file would.
void placeObjects(const std::function<void(const ObjectSink&)>& read, const Glossary& glossary, bool areOurs,
                  FoundMap& found);

} // namespace mattock
