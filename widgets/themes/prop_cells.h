#pragma once

#include "model/grid/grid.h"
#include "model/map/entity_kind.h"

#include <QImage>
#include <QWidget>

namespace mattock {

/// A prop's picture over the cells that it covers, each of which a click or Space makes solid or open.
class PropCells : public QWidget {
    Q_OBJECT

public:
    PropCells();

    /// The picture covers `pictureCells`, and may be null.
    void display(const KindDefinition& kind, QImage picture, Size pictureCells);

    /// Where one of the kind's cells lies in the widget.
    QRect areaOf(Point cell) const;

Q_SIGNALS:
    void edited(const mattock::Mask& solid);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// In the kind's cells.
    Rect pictureBounds() const;
    void toggle(Point cell);

    Mask m_solid;
    QImage m_picture;
    Size m_pictureCells;
    Point m_cursor;
};

} // namespace mattock
