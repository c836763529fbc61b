#pragma once

#include "model/grid/geometry.h"

#include <QRectF>

namespace mattock {

/// Which part of a map a view shows, and how large. Positions on the map are in cells, and those in the view
/// in the widget's own units; cells always start on whole device pixels, so the art stays crisp.
class Camera {
public:
    void setView(QSizeF size, double deviceRatio);

    /// The pixels to a cell of the art that is shown, whose multiples the camera zooms to.
    int spriteSize() const { return m_spriteSize; }
    void setSpriteSize(int pixels) { m_spriteSize = pixels; }

    /// Device pixels to a cell.
    double scale() const { return m_scale; }
    /// The widget's units to a cell.
    double cellSize() const { return m_scale / m_ratio; }
    /// Pixels to a cell in the picture that is drawn, before it is enlarged or reduced.
    int detail() const;
    QPointF centre() const { return m_centre; }

    QPointF toView(QPointF onMap) const;
    QRectF toView(Rect cells) const;
    QPointF toMap(QPointF inView) const;
    Rect visibleCells() const;

    void lookAt(QPointF onMap) { m_centre = onMap; }
    void panBy(QPointF inView) { m_centre -= inView / cellSize(); }
    /// Keeps the map's point under `anchor` where it is.
    void setScale(double scale, QPointF anchor);
    void zoomBy(int steps, QPointF anchor);
    /// Shows all of a map, as large as will go.
    void fit(Size map);
    /// Stops the map from being panned out of sight.
    void keepNear(Rect map);

private:
    QPointF origin() const;

    QSizeF m_view;
    double m_ratio = 1;
    double m_scale = 16;
    int m_spriteSize = 16;
    QPointF m_centre;
};

} // namespace mattock
