#pragma once

#include "widgets/canvas/camera.h"
#include "widgets/canvas/canvas_layer.h"
#include "widgets/flow/session/flow_preview.h"

#include <QColor>

namespace mattock {

/// Ties the level on the canvas to the drawing: it lights the rooms and ways of what is selected or pointed
/// at, and a click on one selects its node or link.
class RoomMarks : public QObject, public CanvasLayer {
    Q_OBJECT

public:
    RoomMarks(FlowSession& session, const FlowPreview& preview);

    void setNamesShown(bool shown) { m_showsNames = shown; }
    /// The node or link that made a cell of the level, if any did.
    FlowParts partAt(Point cell) const;

    bool press(Canvas& canvas, const Pointer& pointer) override;
    bool doubleClick(Canvas& canvas, const Pointer& pointer) override;
    void paint(const Canvas& canvas, QPainter& painter) override;

Q_SIGNALS:
    void pieceChosen(const std::string& piece, std::optional<mattock::Point> cell);

private:
    void match();
    /// Those of its rooms, and of its ways.
    std::vector<Point> cellsOf(const FlowParts& parts, Rect visible) const;
    /// One door is easily missed.
    void ringSmallWays(const Camera& camera, QPainter& painter, const FlowParts& parts,
                       const QColor& color) const;
    void paintNames(const Canvas& canvas, QPainter& painter) const;

    FlowSession& m_session;
    const FlowPreview& m_preview;
    /// For each room of the level, and each of its links. A link within a chain belongs to that node.
    std::vector<FlowParts> m_partOfRoom;
    std::vector<FlowParts> m_partOfLink;
    bool m_showsNames = true;
};

} // namespace mattock
