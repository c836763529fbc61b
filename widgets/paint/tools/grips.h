#pragma once

#include "model/grid/side.h"
#include "widgets/canvas/camera.h"

class QColor;
class QPainter;

namespace mattock {

// Resizing a block of cells by the grips on its corners and sides.

void drawGrips(QPainter& painter, const Camera& camera, Rect block, const QColor& color);

/// The edges of `block` that lie under a position on the map.
Sides edgesAt(const Camera& camera, Rect block, QPointF position);

/// The same, but only on a grip, which leaves the rest of each edge to the tool in use.
Sides gripAt(const Camera& camera, Rect block, QPointF position);

/// With those edges moved as far as `map` allows, and at least one cell left.
Rect pulled(Rect block, Sides edges, QPointF by, Rect map);

} // namespace mattock
