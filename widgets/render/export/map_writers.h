#pragma once

#include "model/disk/output_guard.h"
#include "model/exchange/writing/map_writer.h"

#include <QString>

#include <vector>

namespace mattock {

/// Every format that levels can be written in. `findNamed(mapWriters(), "tmx")` picks one.
const std::vector<MapWriter>& mapWriters();

/// The first format with the extension of `path`, in any letter case; null if there is none.
const MapWriter* writerForFile(const QString& path);

/// Whether `MapExport::lit` makes a difference to it.
inline bool canBeLit(const MapWriter& writer)
{
    return writer.drawsPicture || writer.holdsLight;
}

/// Runs `writer`. Where it cannot keep what the level leaves to chance, it gets one outcome, with a warning.
WrittenMap exportMap(const MapWriter& writer, MapExport job);

/// Looks at the files that lie beside `path`.
InTheWay filesBeside(const QString& path);

/// Writes the map to `path` and its companions beside it. Throws a `Failure`, also if any of them would
/// replace an input or a project's file, or a companion would replace any other file.
void saveMap(const QString& path, const WrittenMap& map, const Inputs& inputs);

} // namespace mattock
