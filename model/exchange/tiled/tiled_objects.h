#pragma once

#include "model/exchange/objects/object_placement.h"
#include "model/exchange/tiled/tiled_art.h"
#include "model/exchange/tiled/tiled_classes.h"
#include "model/exchange/tiled/tiled_layers.h"
#include "model/exchange/tiled/tiled_tilesets.h"

namespace mattock {

/// Hands the objects of a map's `layers` to `place`, measured in cells from `origin`. Without
/// `classes`, they inherit nothing from theirs. `art`, if there is one, is shown them too.
void readTiledObjects(const TiledElement& map, const std::vector<TiledLayer>& layers,
                      const TiledTilesets& tilesets, TiledClasses* classes, const Glossary& glossary,
                      Point origin, TiledArt* art, const ObjectSink& place);

} // namespace mattock
