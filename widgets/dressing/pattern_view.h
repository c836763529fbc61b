#pragma once

#include "widgets/dressing/pattern_source.h"

#include <QWidget>

namespace mattock {

/// A pattern as a picture to paint on. What a rule puts stands in it.
class PatternView : public QWidget {
    Q_OBJECT

public:
    explicit PatternView(PatternSource& source);

    /// What a click asks of a cell. With nothing, a click moves the result there.
    void setInk(std::optional<PatternCell> ink) { m_ink = std::move(ink); }
    QRectF areaOf(Rect cells) const { return areaOfCells(m_origin, cells); }

Q_SIGNALS:
    /// Says what the cell under the pointer or the cursor asks; empty once there is none.
    void pointedAt(const QString& description);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void display();
    void fitCells();
    Point cellUnder(QPointF position) const;
    void moveCursor(Point cell);
    /// What a click at the cursor writes: the ink or its opposite, or "anything" if that is there already.
    std::optional<PatternCell> inkAtCursor(bool forbids) const;
    void put(const std::optional<PatternCell>& ink, PatternSource::Step step);
    /// Those that the result covers; none if the pattern has no result.
    Rect resultCells() const { return m_resultCell ? m_result.cells.moved(*m_resultCell) : Rect{}; }
    void drawResult(QPainter& painter) const;
    void drawTitles(QPainter& painter) const;

    PatternSource& m_source;
    RulePictures m_pictures;
    Grid<PatternCell> m_pattern;
    std::optional<Point> m_resultCell;
    QImage m_tiles;
    ChoicePicture m_result;
    /// Where the top left cell lies.
    QRectF m_origin;
    std::optional<PatternCell> m_ink;
    Point m_cursor;
    bool m_showsCursor = false;
    bool m_isDragging = false;
    /// What the drag writes.
    std::optional<PatternCell> m_dragged;
};

} // namespace mattock
