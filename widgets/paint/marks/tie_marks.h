#pragma once

#include "widgets/canvas/canvas_layer.h"
#include "widgets/paint/marks/ties.h"
#include "widgets/paint/session/paint_session.h"

namespace mattock {

/// Shows every point, route and reference of the piece faintly.
class TieMarks : public CanvasLayer {
public:
    explicit TieMarks(const PaintSession& session) : m_session{session} {}

    void paint(const Canvas& canvas, QPainter& painter) override;

private:
    void study();

    const PaintSession& m_session;
    int m_studiedRevision = -1;
    std::vector<NamedRegion> m_studiedRegions;
    std::vector<Tie> m_ties;
};

} // namespace mattock
