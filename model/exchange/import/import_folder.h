#pragma once

#include "model/exchange/reading/map_source.h"

#include <QStringList>

namespace mattock {

/// The files that a folder stands for, those in its subfolders too. Any other that could be a map is named in
/// a warning. Throws a `Failure` if there are none.
QStringList mapFilesIn(const MapSource& folder);

/// The Tiled maps in the folders of a `.tiled-project`. Throws a `Failure` if there are none.
QStringList mapFilesOfTiledProject(const MapSource& project);

} // namespace mattock
