#pragma once

#include "model/grid/cell_set.h"
#include "model/project/edits/painting.h"

// Changes to the art layers of a piece, and to what is painted on one of them.

namespace mattock {

/// How many more art layers it may have.
int roomForLayers(const Map& map);

/// Its place, from 0 at the bottom, in a stack that also holds the derived art and the entities.
int heightOfLayer(const MapArt& art, const ArtLayer& layer);
/// Puts it at that height, which sets its place. Returns its name, which is numbered if that was taken.
std::string insertLayer(MapArt& art, ArtLayer layer, int height);
/// `name` is that of one of the layers.
ArtLayer takeLayer(MapArt& art, std::string_view name);

/// Whether `source` has sprites on a layer that `map` lacks and has room for.
bool lacksLayersOf(const Map& map, const MapArt& source);
/// Adds those, empty, and in the order that they have there.
void addLayersOf(Map& map, const MapArt& source);

/// A sheet that nothing is painted from would still set the map's sprite size, and be asked for.
bool hasUnusedSheets(const MapArt& art);
void dropUnusedSheets(MapArt& art);

/// The smallest block that holds every sprite.
Rect spriteArea(const MapArt& art);
/// The 4-connected cells that have the same sprite as `origin`, or like it have none.
std::vector<Point> regionAt(const ArtLayer& layer, Point origin);

/// Ink for whichever layer is chosen.
Stamp stampOfSprites(std::vector<SheetName> sheets, Grid<Sprite> sprites);
/// Whether it has one layer, and no meaning.
bool holdsOnlySprites(const Map& map);
/// What one of the layers of `art` has on those cells.
Stamp liftedSprites(const MapArt& art, const ArtLayer& layer, const CellSet& cells);
/// A part of an edit of `art`: empties cells of one of its layers.
void clearSprites(PaintEdit& edit, const MapArt& art, const ArtLayer& layer, const CellSet& cells);

/// Where only some cells hide their derived art, that goes along as `moved` is taken from `from` to `to`.
void carryHiddenDerived(MapArt& art, const CellSet& from, const Stamp& moved, const CellSet& to);

} // namespace mattock
