#pragma once

#include "widgets/canvas/canvas_layer.h"
#include "widgets/paint/session/paint_session.h"

#include <QCoreApplication>

namespace mattock {

/// Drags out named regions, and moves them or pulls their edges. Shift starts one inside another.
class RegionTool : public CanvasLayer {
    Q_DECLARE_TR_FUNCTIONS(RegionTool)

public:
    explicit RegionTool(PaintSession& session) : m_session{session} {}

    bool press(Canvas& canvas, const Pointer& pointer) override;
    void drag(Canvas& canvas, const Pointer& pointer) override;
    void release(Canvas& canvas, const Pointer& pointer) override;
    void paint(const Canvas& canvas, QPainter& painter) override;

private:
    void add(Rect bounds);

    PaintSession& m_session;
    QString m_gesture;
    Pointer m_pressed;
    /// Where the held region lay at the press; empty while a new one is being dragged out.
    Rect m_held;
    /// None for a move.
    Sides m_pulled;
    bool m_adding = false;
};

/// Shows the regions, whichever tool is in use. Delete removes the selected one.
class RegionMarks : public CanvasLayer {
    Q_DECLARE_TR_FUNCTIONS(RegionMarks)

public:
    explicit RegionMarks(PaintSession& session) : m_session{session} {}

    bool key(Canvas& canvas, const QKeyEvent& event) override;
    void paint(const Canvas& canvas, QPainter& painter) override;

private:
    PaintSession& m_session;
};

} // namespace mattock
