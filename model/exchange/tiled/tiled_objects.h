#pragma once

#include "model/exchange/objects/object_placement.h"
#include "model/exchange/tiled/tiled_classes.h"
#include "model/exchange/tiled/tiled_layers.h"
#include "model/exchange/tiled/tiled_tilesets.h"

namespace mattock {

/// Hands the objects of a map's `layers` to `place`, measured in cells from `origin`. Without
/// `classes`, they inherit nothing from theirs.
void readTiledObjects(const TiledElement& map, const std::vector<TiledLayer>& layers,
                      const TiledTilesets& tilesets, TiledClasses* classes, const Glossary& glossary,
                      Point origin, const ObjectSink& place);

} // namespace mattock
