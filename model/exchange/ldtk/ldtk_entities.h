#pragma once

#include "model/exchange/ldtk/ldtk_fields.h"
#include "model/exchange/objects/map_objects.h"

namespace mattock {

/// A theme's sheet, as an LDtk project refers to it.
struct LdtkTileset {
    int uid = 0;
    /// In sprites.
    Size grid;

    /// In pixels.
    Point cornerOf(int sprite) const
    {
        return Point{sprite % grid.width, sprite / grid.width} * usualSpriteSize;
    }
};

struct LdtkEntities {
    /// One for each type of object, and for each of the designer's kinds.
    JsonList definitions;
    JsonList instances;
};

LdtkEntities ldtkEntitiesOf(const MapExport& job, LdtkTileset tileset, LdtkProjectParts& parts);

} // namespace mattock
