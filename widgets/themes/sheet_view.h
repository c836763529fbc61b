#pragma once

#include "model/sheets/theme_sheet.h"

#include <QAbstractScrollArea>

namespace mattock {

/// A designer's sheet, enlarged, on which a sprite or a block of them is pointed at with the mouse or the
/// keys.
class SheetView : public QAbstractScrollArea {
    Q_OBJECT

public:
    SheetView();

    /// `marked` are outlined.
    void display(CutSheet sheet, PickedCells marked);
    /// Where cells lie in the viewport.
    QRect areaOf(Rect cells) const;

Q_SIGNALS:
    void picked(mattock::Rect block);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    double zoom() const;
    QPoint origin() const;
    /// It may lie beside the sheet.
    Point cellAt(QPointF position) const;
    void fitScrollBars();
    /// Moves the cursor; the block keeps its other corner if `extends`.
    void moveCursor(Point cell, bool extends);
    void scrollToCursor();

    CutSheet m_sheet;
    PickedCells m_marked;
    Point m_anchor;
    Point m_cursor;
    bool m_dragging = false;
};

} // namespace mattock
