#pragma once

#include "widgets/canvas/camera.h"
#include "widgets/common/controls/look.h"

#include <QPainter>

#include <span>

// What layers draw over the map, so that all marks look alike.
namespace mattock {

void drawGrid(QPainter& painter, const Camera& camera, Rect map);
/// An outline with a dark rim, so that it shows on any art.
void drawOutline(QPainter& painter, const QRectF& area, const QColor& color,
                 Qt::PenStyle style = Qt::SolidLine);
/// A line through the middles of cells.
void drawRoute(QPainter& painter, const Camera& camera, std::span<const Point> cells, const QColor& color,
               Qt::PenStyle style = Qt::SolidLine);
/// In the view: the side of `cell` that lies towards `step`.
QLineF edgeOf(const Camera& camera, Point cell, Point step);
/// Text on a dark plate. `alignment` says which part of the plate lies at `at`.
void drawTag(QPainter& painter, QPointF at, const QString& text, const QColor& color,
             Qt::Alignment alignment = Qt::AlignCenter);
/// Washes cells with a colour.
void drawCells(QPainter& painter, const Camera& camera, std::span<const Point> cells, const QColor& color);
/// A picture of one pixel a cell, over `cells`.
void drawCellImage(QPainter& painter, const Camera& camera, const QImage& image, Rect cells);
/// From dark blue at 0 to yellow at 1, rising in brightness all the way.
QColor heatColor(double share);

} // namespace mattock
