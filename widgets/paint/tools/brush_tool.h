#pragma once

#include "widgets/paint/tools/paint_tool.h"

namespace mattock {

/// Paints along the pointer's path, with no gaps however fast it moves. Shift draws a line from the last
/// point.
class BrushTool : public PaintTool {
public:
    using PaintTool::PaintTool;

    std::optional<int> dragReach() const override;

protected:
    void begin(const Pointer& pointer) override;
    void extend(const Pointer& pointer) override;
    std::vector<Point> ghost(const Pointer& pointer) const override;
    virtual void stroke(const std::vector<Point>& cells) { put(cells, inkAt({})); }
    /// What the tip covers on its way.
    virtual std::vector<Point> cellsAlong(Point from, Point to) const;

private:
    std::optional<Point> m_last;
};

/// Paints a share of the cells in a disc. Entities land only on free floor, or on walls if they hang.
class ScatterTool : public BrushTool {
public:
    using BrushTool::BrushTool;

    void paint(const Canvas& canvas, QPainter& painter) override;

protected:
    void end(const Pointer& /*pointer*/) override { m_dice = m_dice.fork("next"); }
    std::vector<Point> cellsAlong(Point from, Point to) const override;

private:
    /// `nearby` has all that could be in the way.
    bool suits(Point cell, const std::vector<const Entity*>& nearby) const;

    /// Each cell has one roll for a whole drag, so the ghost is exact and lingering does not thicken it.
    Rng m_dice{1};
};

/// A drag that starts on an entity removes entities, and one that starts on a zone removes zones; any other
/// returns cells to rock, or to the outside. On an art layer it removes sprites.
class EraseTool : public BrushTool {
public:
    using BrushTool::BrushTool;

protected:
    void begin(const Pointer& pointer) override;
    void stroke(const std::vector<Point>& cells) override;
    const Ink* ghostInk() const override { return nullptr; }

private:
    Erased m_erased = Erased::Cells;
};

/// Gives the right button to the eraser, for those who prefer that.
class RightEraser : public CanvasLayer {
public:
    explicit RightEraser(EraseTool& eraser) : m_eraser{eraser} {}

    bool press(Canvas& canvas, const Pointer& pointer) override;
    void drag(Canvas& canvas, const Pointer& pointer) override { m_eraser.drag(canvas, pointer); }
    void release(Canvas& canvas, const Pointer& pointer) override { m_eraser.release(canvas, pointer); }

private:
    EraseTool& m_eraser;
};

/// Paints all the connected cells of one tile, or of one sprite.
class FillTool : public PaintTool {
public:
    using PaintTool::PaintTool;

protected:
    void begin(const Pointer& pointer) override
    {
        put(session().cellsLike(pointer.cell), inkAt(pointer.cell));
    }
    std::vector<Point> ghost(const Pointer& pointer) const override;
    bool fillsArea() const override { return true; }
};

} // namespace mattock
