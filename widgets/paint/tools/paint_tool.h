#pragma once

#include "widgets/canvas/canvas_layer.h"
#include "widgets/paint/session/paint_session.h"

#include <QCoreApplication>

namespace mattock {

enum class Shape { Line, Rectangle, FilledRectangle, Ellipse, FilledEllipse, Room };

/// The settings that the tool bar holds for all tools.
struct ToolOptions {
    int brushSize = 1;
    int scatterSize = 5;
    /// The share of cells that scattering paints, in percent.
    int density = 20;
    bool mirrorX = false;
    bool mirrorY = false;
    Shape shape = Shape::FilledRectangle;
};

/// What the tools that put down ink have in common: picking ink up, symmetry, keeping inside the selection,
/// the ghost, and one undo step for each drag.
class PaintTool : public CanvasLayer {
    Q_DECLARE_TR_FUNCTIONS(PaintTool)

public:
    PaintTool(PaintSession& session, const ToolOptions& options) : m_session{session}, m_options{options} {}

    bool press(Canvas& canvas, const Pointer& pointer) final;
    void drag(Canvas& canvas, const Pointer& pointer) final;
    void release(Canvas& canvas, const Pointer& pointer) final;
    void compose(const Canvas& canvas, Frame& frame) override;
    void paint(const Canvas& canvas, QPainter& painter) override;

protected:
    virtual void begin(const Pointer& pointer) = 0;
    virtual void extend(const Pointer& /*pointer*/) {}
    virtual void end(const Pointer& /*pointer*/) {}
    /// The cells that a click here, or letting go here, would change.
    virtual std::vector<Point> ghost(const Pointer& pointer) const = 0;
    /// What to show on those cells; null for a tool that takes things away.
    virtual const Ink* ghostInk() const { return &m_session.ink(); }

    /// Whether the cells are an area that large entities must keep inside, rather than places to put them.
    virtual bool fillsArea() const { return false; }
    /// Whether a resizable entity is stretched over all the cells.
    virtual bool stretches() const { return false; }

    /// Where an entity lies that is painted at `cell`: with its middle there.
    static Rect footprintAt(Point cell, Size size)
    {
        return Rect::at(cell - Point{(size.width - 1) / 2, (size.height - 1) / 2}, size);
    }

    PaintSession& session() const { return m_session; }
    const ToolOptions& options() const { return m_options; }
    bool dragging() const { return m_dragging; }
    /// `cells` and their mirror images, as far as the selection allows.
    std::vector<Point> mirrored(const std::vector<Point>& cells) const;
    /// The session's ink. A stamp lies centred on the cell where the drag began, or else on `pointed`.
    Ink inkAt(Point pointed) const;
    /// Paints as part of the drag that is under way.
    void put(const std::vector<Point>& cells, const Ink& ink);
    void commit(const QString& title, PaintEdit edit);

private:
    /// An entity, and the cells to put its top left on.
    struct Placing {
        Entity entity;
        std::vector<Point> corners;
    };

    /// False, with a message, if the layer cannot be changed or no sprite has been picked for it.
    bool isReady();
    /// The mirrors in force. No flip comes last, so that what is under the pointer ends up on top.
    std::vector<Orientation> flips() const;
    /// The selection's share of a mirror image of `cells`.
    std::vector<Point> flipped(std::vector<Point> cells, Orientation flip) const;
    Stamp flipped(const Stamp& stamp, Orientation flip) const;
    /// One for each mirror in force.
    std::vector<Placing> placingsOf(Entity entity, const std::vector<Point>& cells) const;
    void putStamp(const QString& title, const Stamp& stamp, const std::vector<Point>& cells);
    void putEntities(const QString& title, const Entity& entity, const std::vector<Point>& cells);
    /// What a click would put down of the designer's own kind. Nothing for any other ink.
    std::vector<Entity> ghostEntities(const Canvas& canvas) const;
    void drawGhostEntities(const Canvas& canvas, QPainter& painter) const;
    void drawGhost(const Canvas& canvas, QPainter& painter, const Pointer& pointer) const;

    PaintSession& m_session;
    const ToolOptions& m_options;
    QString m_gesture;
    Stroke m_stroke;
    bool m_dragging = false;
    Point m_pressedAt;
    /// For the keys, levers and the like of this drag, where the ink has no number.
    int m_linkNumber = 0;
    /// Set while the right button takes cells up as ink.
    bool m_picking = false;
};

} // namespace mattock
