#pragma once

#include "widgets/paint/tools/paint_tool.h"

namespace mattock {

/// Drags out a line, a rectangle, an ellipse, or a room: floor with walls round it.
class ShapeTool : public PaintTool {
public:
    using PaintTool::PaintTool;

protected:
    void begin(const Pointer& pointer) override { m_anchor = pointer.cell; }
    void end(const Pointer& pointer) override;
    std::vector<Point> ghost(const Pointer& pointer) const override;
    const Ink* ghostInk() const override { return shape() == Shape::Room ? &m_wall : &session().ink(); }

    bool fillsArea() const override { return stretches() || shape() == Shape::FilledEllipse; }
    bool stretches() const override { return shape() == Shape::FilledRectangle; }

private:
    /// An art layer has no walls, so a room there is a filled rectangle.
    Shape shape() const
    {
        return options().shape == Shape::Room && session().row().isArt() ? Shape::FilledRectangle
                                                                         : options().shape;
    }

    Ink m_wall = TileId::Wall;
    Point m_anchor;
};

} // namespace mattock
