#pragma once

#include "model/grid/walk.h"
#include "widgets/canvas/canvas_layer.h"

#include <QCoreApplication>

namespace mattock {

/// Drag between two cells to see the shortest walk, the same one that `mattock probe` gives. A click with
/// Shift moves the far end.
class Ruler : public CanvasLayer {
    Q_DECLARE_TR_FUNCTIONS(Ruler)

public:
    void clear() { m_ends.reset(); }

    bool press(Canvas& canvas, const Pointer& pointer) override;
    void drag(Canvas& canvas, const Pointer& pointer) override;
    void paint(const Canvas& canvas, QPainter& painter) override;

private:
    std::optional<std::array<Point, 2>> m_ends;
    /// What `m_walk` was measured on, so that it follows edits without being found again for every frame.
    std::shared_ptr<const Map> m_map;
    std::array<Point, 2> m_measuredEnds;
    std::optional<Walk> m_walk;
};

} // namespace mattock
