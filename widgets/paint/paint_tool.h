#pragma once

#include "widgets/canvas/canvas_layer.h"
#include "widgets/paint/paint_session.h"

#include <QCoreApplication>

namespace mattock {

enum class Shape { Line, Rectangle, FilledRectangle, Ellipse, FilledEllipse, Room };

/// The settings that the tool bar holds for all tools.
struct ToolOptions {
    int brushSize = 1;
    bool mirrorX = false;
    bool mirrorY = false;
    Shape shape = Shape::FilledRectangle;
};

/// What the tools that put down ink have in common: picking ink up, symmetry, the ghost, and one undo step
/// for each drag.
class PaintTool : public CanvasLayer {
    Q_DECLARE_TR_FUNCTIONS(PaintTool)

public:
    PaintTool(PaintSession& session, const ToolOptions& options) : m_session{session}, m_options{options} {}

    bool press(Canvas& canvas, const Pointer& pointer) final;
    void drag(Canvas& canvas, const Pointer& pointer) final;
    void release(Canvas& canvas, const Pointer& pointer) final;
    void paint(const Canvas& canvas, QPainter& painter) final;

protected:
    virtual void begin(const Pointer& pointer) = 0;
    virtual void extend(const Pointer& /*pointer*/) {}
    virtual void end(const Pointer& /*pointer*/) {}
    /// The cells that a click here, or letting go here, would change.
    virtual std::vector<Point> ghost(const Pointer& pointer) const = 0;
    /// What to show on those cells; nothing for a tool that takes things away.
    virtual std::optional<Ink> ghostInk() const { return m_session.ink(); }

    PaintSession& session() const { return m_session; }
    const ToolOptions& options() const { return m_options; }
    bool dragging() const { return m_dragging; }
    /// `cells` and their mirror images.
    std::vector<Point> mirrored(std::vector<Point> cells) const;
    /// The session's ink. A stamp lies centred on the cell where the drag began, or else on `pointed`.
    Ink inkAt(Point pointed) const;
    /// Paints as part of the drag that is under way.
    void put(std::vector<Point> cells, const Ink& ink);
    void commit(const QString& title, PaintEdit edit);

private:
    PaintSession& m_session;
    const ToolOptions& m_options;
    QString m_gesture;
    bool m_dragging = false;
    Point m_pressedAt;
    /// Set while the right button takes cells up as ink.
    bool m_picking = false;
};

/// A see-through picture of a stamp, where it lies.
void drawStamp(QPainter& painter, const Canvas& canvas, const Stamp& stamp);

/// A tile or an entity, but not a stamp, as it is drawn when it stands alone.
QImage imageOf(const Ink& ink, const ThemeArt& art, const TileSet& tiles);
QString nameOf(const Ink& ink, const TileSet& tiles);

} // namespace mattock
