#pragma once

#include "widgets/paint/paint_tool.h"

namespace mattock {

/// Paints along the pointer's path, with no gaps however fast it moves. Shift draws a line from the last
/// point.
class BrushTool : public PaintTool {
public:
    using PaintTool::PaintTool;

protected:
    void begin(const Pointer& pointer) override;
    void extend(const Pointer& pointer) override;
    std::vector<Point> ghost(const Pointer& pointer) const override;
    virtual void stroke(std::vector<Point> cells) { put(std::move(cells), inkAt({})); }

private:
    std::vector<Point> cellsAlong(Point from, Point to) const;

    std::optional<Point> m_last;
};

/// A drag that starts on an entity removes entities; any other returns cells to rock, or to the outside.
class EraseTool : public BrushTool {
public:
    using BrushTool::BrushTool;

protected:
    void begin(const Pointer& pointer) override;
    void stroke(std::vector<Point> cells) override;
    std::optional<Ink> ghostInk() const override { return std::nullopt; }

private:
    bool m_entitiesOnly = false;
};

/// Paints all the connected cells of one tile.
class FillTool : public PaintTool {
public:
    using PaintTool::PaintTool;

protected:
    void begin(const Pointer& pointer) override
    {
        put(regionAt(session().piece()->map, pointer.cell), inkAt(pointer.cell));
    }
    std::vector<Point> ghost(const Pointer& pointer) const override;
};

} // namespace mattock
