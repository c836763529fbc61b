#pragma once

#include "model/formats/maps/object_placement.h"
#include "model/formats/tiled/tiled_tilesets.h"

namespace mattock {

/// Hands the objects of all of a map's object layers to `place`, measured in cells from `origin`.
void readTiledObjects(const TiledElement& map, const TiledTilesets& tilesets, const Glossary& glossary,
                      Point origin, const ObjectSink& place);

} // namespace mattock
