#pragma once

#include "model/sheets/theme_sheet.h"

#include <QAbstractScrollArea>

namespace mattock {

/// A designer's sheet, on which a sprite or a block of them is pointed at with the mouse or the keys. The
/// pictures of a collection stand in rows, and are picked one at a time.
class SheetView : public QAbstractScrollArea {
    Q_OBJECT

public:
    SheetView();

    /// `marked` are outlined. The zoom, the scrolling and the cursor stay, unless it is another sheet.
    void display(CutSheet sheet, PickedCells marked);
    /// Where cells lie in the viewport.
    QRect areaOf(Rect cells) const;
    void scrollTo(Rect cells);

    QSize sizeHint() const override;

Q_SIGNALS:
    void picked(mattock::Rect block);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    // A place is a column and a row as they are shown. Only in a collection is that not the sprite's cell.
    bool isCollection() const { return !m_collected.empty(); }
    Size places() const;
    std::optional<Point> cellAt(Point place) const;
    Point placeOf(Point cell) const;
    /// It may lie beside the sheet.
    Point placeAt(QPointF position) const;
    QRectF areaOfPlaces(Rect block) const;

    /// Device pixels to one of the sheet's: a whole number, or else a half, a quarter or an eighth.
    double zoom() const;
    double scale() const { return zoom() / devicePixelRatioF(); }
    QSizeF extent() const;
    QPointF origin() const;
    /// What lies at `fixed` stays there.
    void zoomBy(int steps, QPointF fixed);
    void scrollBy(QPointF distance);
    void reveal(const QRectF& area);
    void fitScrollBars();

    /// Moves the cursor; the block keeps its other corner if `extends`.
    void moveCursor(Point place, bool extends);
    void pick();

    /// Empty if there are sprites to show.
    QString whyEmpty() const;
    void drawCollected(QPainter& painter, Point place);
    void drawMarks(QPainter& painter) const;

    CutSheet m_sheet;
    /// The sheet's own, or one with room for each picture of a collection.
    SheetGrid m_grid;
    std::vector<Point> m_collected;
    std::map<Point, QImage> m_decoded;
    PickedCells m_marked;
    /// Until there is one, the sheet is fitted to the view.
    std::optional<double> m_zoom;
    int m_wheeled = 0;
    Point m_anchor;
    Point m_cursor;
    bool m_dragging = false;
    QPointF m_pointer;
};

} // namespace mattock
