#pragma once

#include "widgets/canvas/canvas_layer.h"
#include "widgets/paint/marks/ties.h"
#include "widgets/paint/session/paint_session.h"

#include <QCoreApplication>

namespace mattock {

/// Shows the points, routes and references of what is selected, whichever tool is in use. A point is dragged
/// by its handle and removed by a right-click, and the handle half way along a leg adds a waypoint. While the
/// `FieldPicker` waits, all clicks go to that.
class TieTool : public CanvasLayer {
    Q_DECLARE_TR_FUNCTIONS(TieTool)

public:
    explicit TieTool(PaintSession& session) : m_session{session} {}

    /// The piece is the subject all the while that tiles are painted, when its handles would be in the way.
    void setReachesPiece(bool reaches) { m_reachesPiece = reaches; }

    bool press(Canvas& canvas, const Pointer& pointer) override;
    void drag(Canvas& canvas, const Pointer& pointer) override;
    void release(Canvas& canvas, const Pointer& pointer) override;
    bool doubleClick(Canvas& canvas, const Pointer& pointer) override;
    bool key(Canvas& canvas, const QKeyEvent& event) override;
    void paint(const Canvas& canvas, QPainter& painter) override;

private:
    struct Handle {
        std::string field;
        /// To its point, or to where the new one goes. See `Tie::path`.
        std::vector<std::size_t> path;
        QPointF onMap;
        QColor color;
        bool inserts = false;
    };

    struct Held {
        Handle handle;
        /// Of its field, at the press and now.
        FieldValue before;
        FieldValue draft;
    };

    /// With the draft that is under way.
    std::vector<Tie> ties() const;
    std::vector<Handle> handles(const Camera& camera) const;
    std::optional<Handle> handleAt(const Camera& camera, QPointF onMap) const;
    void removePoint(const Handle& handle);
    void drawHandles(const Canvas& canvas, QPainter& painter) const;
    void drawPicking(const Canvas& canvas, QPainter& painter) const;

    PaintSession& m_session;
    bool m_reachesPiece = false;
    std::optional<Held> m_held;
    /// So that the second half of a double click does not reach a brush.
    bool m_lastPressPicked = false;
};

} // namespace mattock
