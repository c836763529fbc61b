#pragma once

#include "model/formats/maps/glossary.h"
#include "model/formats/maps/properties.h"

#include <QRectF>

#include <functional>

namespace mattock {

/// What Tiled calls an object and LDtk an entity.
struct MapObject {
    /// Ours are an entity's kind, `room`, `region` or `chance`.
    std::string type;
    std::string name;
    /// In cells; a point has no size.
    QRectF area;
    Properties properties;
    /// In writing: how it looks.
    Sprite sprite = Sprite::None;
    /// In Tiled: the number of the tile that shows it, or 0.
    std::uint32_t tileNumber = 0;
    /// In the file that it was read from.
    int line = 0;
};

/// The entities in drawing order, and then the rooms, the regions and the chance cells.
std::vector<MapObject> objectsOf(const Level& level, const Theme& theme);

/// Adds objects to a level that has its cells. Those of unknown type or outside the map are skipped with a
/// warning. `areOurs` keeps entities whose type the content lacks, as a level file would.
void placeObjects(const std::vector<MapObject>& objects, const Glossary& glossary, bool areOurs,
                  FoundMap& found);

using ObjectSink = std::function<void(const MapObject&)>;
/// The same for objects that are read one at a time.
void placeObjects(const std::function<void(const ObjectSink&)>& read, const Glossary& glossary, bool areOurs,
                  FoundMap& found);

} // namespace mattock
