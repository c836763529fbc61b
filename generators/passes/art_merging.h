#pragma once

#include "model/map/map.h"

#include <span>

namespace mattock {

/// Whether a cell has a sprite that shows, or hides the derived art.
bool showsPaintedArt(const MapArt& art, Point cell);

/// Copies the sprites that `art` has at some cells of `map`, on which its own top left lies at `corner`. A
/// layer joins the map's of the same name and style if that keeps the order of `art`'s layers, and else is
/// added.
void mergeArtLayers(Map& map, const MapArt& art, Point corner, std::span<const Point> cells);

} // namespace mattock
