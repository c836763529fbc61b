#pragma once

#include "model/exchange/ldtk/ldtk_fields.h"
#include "model/exchange/ldtk/ldtk_written_tilesets.h"
#include "model/exchange/objects/map_objects.h"

namespace mattock {

struct LdtkEntities {
    /// One for each type of object, and for each of the designer's kinds.
    JsonList definitions;
    JsonList instances;
};

LdtkEntities ldtkEntitiesOf(const MapExport& job, LdtkWrittenTilesets& tilesets, LdtkProjectParts& parts);

} // namespace mattock
