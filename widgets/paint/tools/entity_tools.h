#pragma once

#include "widgets/canvas/canvas_layer.h"
#include "widgets/paint/session/paint_session.h"

#include <QCoreApplication>

namespace mattock {

/// Selects entities and drags them about, or selects the cells of a chance.
class MoveTool : public CanvasLayer {
    Q_DECLARE_TR_FUNCTIONS(MoveTool)

public:
    explicit MoveTool(PaintSession& session) : m_session{session} {}

    bool press(Canvas& canvas, const Pointer& pointer) override;
    void drag(Canvas& canvas, const Pointer& pointer) override;
    void release(Canvas& canvas, const Pointer& pointer) override;
    void paint(const Canvas& canvas, QPainter& painter) override;

private:
    PaintSession& m_session;
    QString m_gesture;
    /// From the entity's position to the cell by which it is held.
    Point m_grip;
    /// The press was on what was already selected, and has not moved it.
    bool m_clicksAgain = false;
};

/// Marks the selected entity, whichever tool is in use. A light gets a ring with a handle for its radius,
/// and a resizable one gets grips. Delete removes the entity, and Shift with an arrow key moves it.
class SelectionHandles : public CanvasLayer {
    Q_DECLARE_TR_FUNCTIONS(SelectionHandles)

public:
    explicit SelectionHandles(PaintSession& session) : m_session{session} {}

    bool press(Canvas& canvas, const Pointer& pointer) override;
    void drag(Canvas& canvas, const Pointer& pointer) override;
    bool key(Canvas& canvas, const QKeyEvent& event) override;
    void paint(const Canvas& canvas, QPainter& painter) override;

private:
    /// On the map; nothing unless a light is selected.
    std::optional<QPointF> handle(const Canvas& canvas) const;

    PaintSession& m_session;
    QString m_gesture;
    /// None while the radius is dragged.
    Sides m_pulled;
    /// The footprint and the pointer at the press.
    Rect m_held;
    QPointF m_pressedAt;
};

} // namespace mattock
