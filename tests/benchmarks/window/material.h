#pragma once

#include "model/files/project/project_files.h"

namespace mattock::test {

/// A populated cave of the default parameters.
Map caveMap(Size size);
/// The same at 1280×960, made once.
const Map& hugeCave();
/// Replaces the map's lights with `count` flickering ones of radius 8, on floor within `area`.
void scatterLights(Map& map, int count, Rect area);
/// Gives the content so many kinds of the designer's own, each with a route and a reference.
void addOwnKinds(Content& content, int count);

/// Open floor with `count` entities of those kinds. Every other one has a route, and the rest refer to one
/// nearby.
Map floorWithOwnKinds(const Content& content, int count);

inline constexpr int ownArtSize = 32;
/// `lender` at that size, with a sheet called `own` of 8×8 sprites, all but whose top two rows are partly
/// clear.
Theme ownArtTheme(const Theme& lender);
/// Paints four layers from that sheet: ground on every cell, two on a quarter each, and a tenth above the
/// entities.
void addArtLayers(Map& map, const std::string& theme);

/// The starter project, with renamed copies of its pieces until it has `count`.
StoredProject libraryOf(int count);

} // namespace mattock::test
