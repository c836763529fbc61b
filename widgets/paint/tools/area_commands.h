#pragma once

#include "widgets/common/document/latest_job.h"
#include "widgets/paint/tools/select_tool.h"

#include <QMenu>

namespace mattock {

/// Select, cut, copy, paste, flip, rotate, fill in style, crop and resize.
class AreaCommands : public QObject {
    Q_OBJECT

public:
    AreaCommands(PaintSession& session, QMenu& menu);

    /// While a tool that selects is in use, flips and turns go to the selection and not to a stamp.
    void setSelecting(bool selecting) { m_selecting = selecting; }
    /// While one that paints is, they go to the ink and not to the selected entity.
    void setPainting(bool painting) { m_painting = painting; }

Q_SIGNALS:
    void selectToolWanted();
    void brushWanted();

private:
    /// The selection, or without one the whole piece.
    void copy();
    void paste();
    void turn(Orientation orientation);
    /// The ink or the selected one. False if neither is an entity that should turn.
    bool turnEntity(Orientation orientation);
    void turnPiece(Orientation orientation);
    /// Off the interface thread. Whatever changes the piece or the selection meanwhile cancels it.
    void fillInStyle();
    void finishFill(LatestJob<PaintEdit>::ResultOrProblem result);
    void cropTo(Rect area);
    /// Says so if there is none.
    bool needSelection();

    PaintSession& m_session;
    bool m_selecting = false;
    bool m_painting = true;
    /// How many fills there have been, so that each has other luck.
    std::uint64_t m_fills = 0;
    LatestJob<PaintEdit> m_filling;
};

} // namespace mattock
