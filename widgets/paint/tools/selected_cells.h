#pragma once

#include "widgets/canvas/canvas_layer.h"
#include "widgets/paint/session/paint_session.h"

#include <QCoreApplication>
#include <QImage>

namespace mattock {

/// Shows the selected cells, whichever tool is in use. Delete clears them, and Esc lets go of them.
class SelectedCells : public CanvasLayer {
    Q_DECLARE_TR_FUNCTIONS(SelectedCells)

public:
    explicit SelectedCells(PaintSession& session);

    bool key(Canvas& canvas, const QKeyEvent& event) override;
    void paint(const Canvas& canvas, QPainter& painter) override;

private:
    PaintSession& m_session;
    /// One pixel a cell; null until it is needed.
    QImage m_wash;
    QObject m_listener;
};

} // namespace mattock
