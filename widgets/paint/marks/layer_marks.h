#pragma once

#include "widgets/canvas/canvas_layer.h"
#include "widgets/paint/session/paint_session.h"

#include <QCoreApplication>

namespace mattock {

/// Shows what the picture leaves out of the row that is being worked on: the tiles whose art is hidden, or a
/// layer for shut joints. It also names the art layer that the tools paint on.
class LayerMarks : public CanvasLayer {
    Q_DECLARE_TR_FUNCTIONS(LayerMarks)

public:
    explicit LayerMarks(const PaintSession& session) : m_session{session} {}

    void paint(const Canvas& canvas, QPainter& painter) override;

private:
    static QString titleOf(const ArtLayer& layer);

    const PaintSession& m_session;
};

} // namespace mattock
