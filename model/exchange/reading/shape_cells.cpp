#include "model/exchange/reading/shape_cells.h"

#include "model/limits.h"

#include <QLineF>
#include <QPainterPath>
#include <QTransform>

#include <cmath>

namespace mattock {

namespace {

/// Unlike `clamp`, this also bounds the NaN that sums of huge numbers give.
double within(double value, double furthest)
{
    return std::fmin(std::fmax(value, -furthest), furthest);
}

int cellAt(double position)
{
    return static_cast<int>(std::floor(within(position, limits::statistic)));
}

/// The first cell and how many, along one axis.
std::pair<int, int> cellsBetween(double from, double to)
{
    const int first = cellAt(from + 0.5);
    const int count = cellAt(to + 0.5) - first;
    return count > 0 ? std::pair{first, count} : std::pair{cellAt((from + to) / 2), 1};
}

} // namespace

Rect cellsOf(const QRectF& area)
{
    const auto [x, width] = cellsBetween(area.left(), area.right());
    const auto [y, height] = cellsBetween(area.top(), area.bottom());
    return {x, y, width, height};
}

std::vector<Point> cellsInside(const QPolygonF& outline, Rect bounds)
{
    std::vector<Point> cells;
    for (const Point cell : cellsOf(outline.boundingRect()).grown(1).intersected(bounds)) {
        if (outline.containsPoint({cell.x + 0.5, cell.y + 0.5}, Qt::OddEvenFill)) {
            cells.push_back(cell);
        }
    }
    return cells;
}

std::vector<Point> cellsAlong(const QPolygonF& line, Rect bounds)
{
    constexpr int stepsPerCell = 4;
    std::vector<Point> cells;
    for (qsizetype end = 1; end < line.size(); ++end) {
        const QLineF part{line[end - 1], line[end]};
        const int steps =
            1 + (std::abs(cellAt(within(part.length(), 4 * limits::mapSide))) * stepsPerCell) + stepsPerCell;
        for (int step = 0; step < steps; ++step) {
            const QPointF point = part.pointAt((step + 0.5) / steps);
            if (const Point cell{cellAt(point.x()), cellAt(point.y())};
                bounds.contains(cell) && (cells.empty() || cells.back() != cell)) {
                cells.push_back(cell);
            }
        }
    }
    return cells;
}

QPolygonF ellipseIn(const QRectF& area)
{
    // Qt flattens curves to within half a unit, so the circle is drawn large.
    static const QPolygonF circle = [] {
        constexpr double across = 4096;
        QPainterPath path;
        path.addEllipse(0, 0, across, across);
        return QTransform::fromScale(1 / across, 1 / across).map(path.toFillPolygon());
    }();
    return QTransform{area.width(), 0, 0, area.height(), area.x(), area.y()}.map(circle);
}

Point shiftOf(QPointF offset)
{
    const auto whole = [](double length) {
        const double bounded = within(length, limits::statistic);
        return static_cast<int>(std::copysign(std::ceil(std::abs(bounded) - 0.5), bounded));
    };
    return {whole(offset.x()), whole(offset.y())};
}

} // namespace mattock
