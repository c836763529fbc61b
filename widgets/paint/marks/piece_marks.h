#pragma once

#include "model/map/joints/joints.h"
#include "widgets/canvas/canvas_layer.h"
#include "widgets/common/document/live_checks.h"
#include "widgets/paint/session/paint_session.h"

namespace mattock {

/// Shows a piece's extent, where it joins others, and the cells that have problems.
class PieceMarks : public CanvasLayer {
public:
    PieceMarks(const PaintSession& session, const LiveChecks& checks) : m_session{session}, m_checks{checks}
    {
    }

    /// Outlines cells until it is called again with none.
    void highlight(Rect cells) { m_highlighted = cells; }
    /// Catches up with the piece, and says whether that changed its joints.
    bool study();
    void paint(const Canvas& canvas, QPainter& painter) override;

private:
    const PaintSession& m_session;
    const LiveChecks& m_checks;
    PiecePtr m_studied;
    std::shared_ptr<const Content> m_studiedWith;
    Joints m_joints;
    Rect m_highlighted;
};

} // namespace mattock
