#pragma once

#include "widgets/campaign/session/report_desk.h"
#include "widgets/canvas/canvas_layer.h"

namespace mattock {

/// Draws the routes, notes and deaths of every visit to the chosen map. A click on a mark chooses it, and a
/// double click on any cell asks for its piece.
class ReportMarks : public CanvasLayer {
public:
    explicit ReportMarks(ReportDesk& desk) : m_desk{desk} {}

    /// Routes make way for heat.
    void setRoutesVisible(bool visible) { m_showsRoutes = visible; }

    bool press(Canvas& canvas, const Pointer& pointer) override;
    bool doubleClick(Canvas& /*canvas*/, const Pointer& pointer) override
    {
        return m_desk.openPieceAt(pointer.cell);
    }
    void paint(const Canvas& canvas, QPainter& painter) override;

private:
    struct Mark {
        /// Without a note, it is a death.
        ReportDesk::Choice choice;
        Point cell;
    };

    std::vector<Mark> allMarks() const;

    ReportDesk& m_desk;
    bool m_showsRoutes = true;
};

} // namespace mattock
