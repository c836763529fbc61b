#pragma once

#include "model/grid/geometry.h"

#include <QPolygonF>

#include <vector>

// Which cells the shapes of other tools cover. All lengths are in cells.

namespace mattock {

/// Those whose middles an area covers. One that is thinner than a cell takes the cells that it lies in.
Rect cellsOf(const QRectF& area);
/// Those of `bounds` whose middles lie inside.
std::vector<Point> cellsInside(const QPolygonF& outline, Rect bounds);
/// Those of `bounds` that a line runs through. Some may come twice.
std::vector<Point> cellsAlong(const QPolygonF& line, Rect bounds);

QPolygonF ellipseIn(const QRectF& area);
/// By how many whole cells an offset moves a layer. Half a cell is too little.
Point shiftOf(QPointF offset);

} // namespace mattock
