#pragma once

#include "widgets/dressing/rule_pictures.h"

#include <QWidget>

namespace mattock {

/// The chosen rule's pattern as a picture to paint on, with what the rule puts standing in it.
class PatternView : public QWidget {
    Q_OBJECT

public:
    explicit PatternView(DressingSession& session);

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
    void put(const std::optional<PatternCell>& ink, DressingSession::Step step);
    void drawTitles(QPainter& painter) const;

    DressingSession& m_session;
    RulePictures m_pictures;
    /// A copy of the session's, with no pattern if that has none.
    DressingRule m_rule;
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
