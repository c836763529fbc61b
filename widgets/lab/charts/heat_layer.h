#pragma once

#include "model/game/journey/heat.h"
#include "widgets/canvas/canvas_layer.h"

namespace mattock {

/// One measure of a tally, as it is shown.
struct HeatPicture {
    HeatTally tally;
    HeatMeasure measure = HeatMeasure::Routes;
    /// Whether it sums visits to a piece, rather than runs of a level.
    bool isOfPiece = false;
    /// Hatched, since they were otherwise when they were played.
    std::set<Point> repainted;
};

/// Colours each cell of a map by its heat, and marks deaths with crosses too.
class HeatLayer : public CanvasLayer {
public:
    void display(HeatPicture picture);
    const HeatPicture& picture() const { return m_picture; }
    /// What the hottest cell has.
    std::int64_t most() const { return m_most; }
    /// `open` takes a double click on a cell, and says whether that led anywhere.
    void onOpen(std::function<bool(Point)> open) { m_open = std::move(open); }

    /// The colour at a place on the scale, from 0 to 1. An amount lies at the square root of its share of the
    /// most, or one long rest would leave every other cell looking cold.
    static QColor colorAt(double along);
    static void drawDeath(QPainter& painter, QPointF centre, double side);

    bool doubleClick(Canvas& /*canvas*/, const Pointer& pointer) override
    {
        return m_open && m_open(pointer.cell);
    }
    void paint(const Canvas& canvas, QPainter& painter) override;

private:
    HeatPicture m_picture;
    std::int64_t m_most = 0;
    std::function<bool(Point)> m_open;
};

} // namespace mattock
