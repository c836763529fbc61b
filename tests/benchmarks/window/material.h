#pragma once

#include "model/files/project/project_files.h"

namespace mattock::test {

/// A populated cave of the default parameters.
Map caveMap(Size size);
/// The same at 1280×960, made once.
const Map& hugeCave();
/// Replaces the map's lights with `count` flickering ones of radius 8, on floor within `area`.
void scatterLights(Map& map, int count, Rect area);
/// The starter project, with renamed copies of its pieces until it has `count`.
StoredProject libraryOf(int count);

} // namespace mattock::test
