#pragma once

#include "widgets/canvas/canvas_layer.h"
#include "widgets/paint/paint_session.h"

#include <QCoreApplication>

namespace mattock {

/// Drags out a rectangle of cells. A drag from inside it moves what it holds.
class SelectTool : public CanvasLayer {
    Q_DECLARE_TR_FUNCTIONS(SelectTool)

public:
    explicit SelectTool(PaintSession& session) : m_session{session} {}

    /// Empty where nothing is selected.
    Rect area() const { return m_area; }
    void select(Rect area) { m_area = area; }
    /// Clears the selected cells and what stands on them.
    void erase();
    /// Flips or turns the selected cells where they are.
    void turn(Orientation orientation);

    bool press(Canvas& canvas, const Pointer& pointer) override;
    void drag(Canvas& canvas, const Pointer& pointer) override;
    void release(Canvas& canvas, const Pointer& pointer) override;
    bool key(Canvas& canvas, const QKeyEvent& event) override;
    void paint(const Canvas& canvas, QPainter& painter) override;

private:
    Map lifted() const;
    void replaceWith(const QString& title, const Stamp& stamp);

    PaintSession& m_session;
    Rect m_area;
    Point m_anchor;
    /// How far the selection has been dragged, while it is held.
    std::optional<Point> m_shift;
};

} // namespace mattock
