#pragma once

#include "widgets/canvas/canvas_layer.h"
#include "widgets/generate/passes/pass_previews.h"

namespace mattock {

/// Shows on the level where the chosen pass works, and lets its rectangle be dragged and its mask painted.
class ScopeLayer : public QObject, public CanvasLayer {
    Q_OBJECT

public:
    static constexpr int usualBrushWidth = 7;

    ScopeLayer(PassStack& stack, const PassPreviews& previews);

    /// A scope that is not shown cannot be dragged or painted either.
    void setShown(bool isShown);
    void setErasing(bool erases);
    void setBrushWidth(int cells) { m_brushWidth = cells; }

    bool press(Canvas& canvas, const Pointer& pointer) override;
    void drag(Canvas& canvas, const Pointer& pointer) override;
    void release(Canvas& canvas, const Pointer& pointer) override;
    void paint(const Canvas& canvas, QPainter& painter) override;

Q_SIGNALS:
    void changed();

private:
    enum class Drag { None, Paint, Erase, Draw, Reshape };

    /// Null if the chosen pass works on the whole map, or its scope is not shown.
    const PassScope* scope() const;
    /// The sides of the rectangle that the pointer is on.
    Qt::Edges edgesAt(const Canvas& canvas, QPointF position) const;
    Rect draggedArea(const Pointer& pointer, Rect map) const;
    void paintStroke(Point cell, Size map);
    void forgetCells();
    void findCells(Size map);
    void drawScope(const Canvas& canvas, QPainter& painter);
    void drawFault(const Canvas& canvas, QPainter& painter) const;
    void drawCaptions(const Canvas& canvas, QPainter& painter) const;

    PassStack& m_stack;
    const PassPreviews& m_previews;
    bool m_isShown = true;
    bool m_erases = false;
    int m_brushWidth = usualBrushWidth;

    Drag m_drag = Drag::None;
    /// Where the drag began or, for a stroke, where it was last.
    Pointer m_from;
    Rect m_grabbed;
    /// Those that move; all four move the whole.
    Qt::Edges m_edges;

    /// The scope as it is drawn, stretched over `m_frame`, and the map that it was found for.
    Mask m_cells;
    QImage m_shade;
    Rect m_frame;
    Size m_map;
};

} // namespace mattock
