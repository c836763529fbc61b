#pragma once

#include "model/art/level_art.h"
#include "model/exchange/writing/map_writer.h"

namespace mattock {

/// `LevelArt::layersIn` for all of `seen`, which is the job's map as it is shown, and must outlive them.
/// Their offsets are in the pixels of the map.
std::vector<ShownLayer> artLayersOf(const MapExport& job, const Map& seen);

/// The `artProperties` of a layer.
FieldValues marksOf(const ShownLayer& layer);

/// What `artProperties::art` holds.
MapArt artBesideLayersOf(const MapExport& job);

} // namespace mattock
