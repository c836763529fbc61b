#pragma once

#include "widgets/canvas/canvas.h"

#include <QPainter>

namespace mattock {

/// The cells that are being redrawn, and one more all round. A brush redraws only those near it.
inline Rect dirtyCellsOf(const Canvas& canvas, const QPainter& painter)
{
    const Camera& camera = canvas.camera();
    const QRectF dirty = painter.hasClipping() ? painter.clipBoundingRect() : QRectF{canvas.rect()};
    return Rect::spanning(cellAt(camera.toMap(dirty.topLeft())), cellAt(camera.toMap(dirty.bottomRight())))
        .grown(1);
}

} // namespace mattock
