#pragma once

#include "widgets/canvas/canvas_layer.h"
#include "widgets/paint/session/paint_session.h"

#include <QCoreApplication>

namespace mattock {

/// Drags out a rectangle of cells; with Shift it adds them to the selection, and with Ctrl takes them from
/// it. A drag from inside the selection moves what it holds.
class SelectTool : public CanvasLayer {
    Q_DECLARE_TR_FUNCTIONS(SelectTool)

public:
    explicit SelectTool(PaintSession& session) : m_session{session} {}

    /// Flips or turns the selected cells where they are.
    void turn(Orientation orientation);

    bool press(Canvas& canvas, const Pointer& pointer) override;
    void drag(Canvas& canvas, const Pointer& pointer) override;
    void release(Canvas& canvas, const Pointer& pointer) override;
    void paint(const Canvas& canvas, QPainter& painter) override;

protected:
    /// The cells that a drag between two cells picks out.
    virtual CellSet picked(const PaintSession& session, Point from, Point to) const;

private:
    void pick(Point to);
    void replaceWith(const QString& title, Stamp contents, const CellSet& target);

    PaintSession& m_session;
    Point m_anchor;
    Point m_last;
    Qt::KeyboardModifiers m_modifiers;
    CellSet m_before;
    /// What the selection holds, while it is being dragged.
    std::optional<Stamp> m_held;
};

/// Selects the connected cells of one tile, or of one sprite.
class WandTool : public SelectTool {
public:
    using SelectTool::SelectTool;

protected:
    CellSet picked(const PaintSession& session, Point /*from*/, Point to) const override
    {
        return CellSet{session.cellsLike(to)};
    }
};

} // namespace mattock
