#pragma once

#include "model/project/edits/painting.h"
#include "widgets/canvas/canvas.h"

// How ink is shown before it is put down.

namespace mattock {

inline constexpr QColor chanceColor{0xc8, 0x98, 0xf8};

/// Ink as it is drawn when it stands alone. A chance shows two of its outcomes, split along the diagonal.
QImage imageOf(const Ink& ink, const ThemeArt& art, const TileSet& tiles);
QString nameOf(const Ink& ink, const TileSet& tiles);

/// Draws one layer over the picture, with its top left on `corner`, even if it is hidden.
void drawArtLayer(QPainter& painter, const Canvas& canvas, std::vector<SheetName> sheets, ArtLayer layer,
                  Point corner);

/// Shows the map as it would be with `stamp` painted on `cells`.
void drawStamping(QPainter& painter, const Canvas& canvas, Stamp stamp, std::vector<Point> cells);

} // namespace mattock
