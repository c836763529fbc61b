#include "widgets/canvas/marks.h"

#include "widgets/render/scene.h"

namespace mattock {

void drawGrid(QPainter& painter, const Camera& camera, Rect map)
{
    constexpr double leastCellSize = 7;
    const Rect cells = camera.visibleCells().intersected(map);
    const QRectF area = camera.toView(cells);
    QList<QLineF> lines;
    for (int x = cells.x; x <= cells.right() && camera.cellSize() >= leastCellSize; ++x) {
        const double at = camera.toView(cornerOf({x, 0})).x();
        lines.append({at, area.top(), at, area.bottom()});
    }
    for (int y = cells.y; y <= cells.bottom() && camera.cellSize() >= leastCellSize; ++y) {
        const double at = camera.toView(cornerOf({0, y})).y();
        lines.append({area.left(), at, area.right(), at});
    }
    painter.setPen(QPen{QColor{255, 255, 255, 22}, 0});
    painter.drawLines(lines);
}

void drawOutline(QPainter& painter, const QRectF& area, const QColor& color, Qt::PenStyle style)
{
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen{QColor{0, 0, 0, 130}, 4, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin});
    painter.drawRect(area);
    painter.setPen(QPen{color, 2, style, Qt::SquareCap, Qt::MiterJoin});
    painter.drawRect(area);
}

void drawRoute(QPainter& painter, const Camera& camera, std::span<const Point> cells, const QColor& color,
               Qt::PenStyle style)
{
    // Short lines, and only those in view: stroking one long antialiased polyline is very slow.
    const Rect visible = camera.visibleCells().grown(1);
    QList<QLineF> lines;
    for (std::size_t i = 1; i < cells.size(); ++i) {
        if (Rect::spanning(cells[i - 1], cells[i]).intersects(visible)) {
            lines.append({camera.toView(centreOf(cells[i - 1])), camera.toView(centreOf(cells[i]))});
        }
    }
    const double width = std::clamp(camera.cellSize() / 6, 1.5, 4.);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen{QColor{10, 8, 14}, width + 2, Qt::SolidLine, Qt::RoundCap});
    painter.drawLines(style == Qt::SolidLine ? lines : QList<QLineF>{});
    painter.setPen(QPen{color, width, style, Qt::RoundCap});
    painter.drawLines(lines);
}

QLineF edgeOf(const Camera& camera, Point cell, Point step)
{
    const QPointF middle = centreOf(cell) + (cornerOf(step) / 2);
    const QPointF half = cornerOf(turned(step)) / 2;
    return {camera.toView(middle - half), camera.toView(middle + half)};
}

void drawTag(QPainter& painter, QPointF at, const QString& text, const QColor& color, Qt::Alignment alignment)
{
    QRectF plate{{}, QSizeF{painter.fontMetrics().size(Qt::TextSingleLine, text)} + QSizeF{10, 2}};
    plate.moveCenter(at);
    if (alignment.testFlag(Qt::AlignLeft)) {
        plate.moveLeft(at.x());
    } else if (alignment.testFlag(Qt::AlignRight)) {
        plate.moveRight(at.x());
    }
    if (alignment.testFlag(Qt::AlignTop)) {
        plate.moveTop(at.y());
    } else if (alignment.testFlag(Qt::AlignBottom)) {
        plate.moveBottom(at.y());
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(marks::faded(marks::backdrop, 215));
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(color);
    painter.drawText(plate, Qt::AlignCenter, text);
    painter.restore();
}

void drawCells(QPainter& painter, const Camera& camera, std::span<const Point> cells, const QColor& color)
{
    const Rect area = Rect::spanning(cells);
    QImage image{area.width, area.height, QImage::Format_ARGB32_Premultiplied};
    image.fill(Qt::transparent);
    const QRgb pixel = qPremultiply(color.rgba());
    for (const Point cell : cells) {
        rowOf(image, cell.y - area.y)[cell.x - area.x] = pixel;
    }
    drawCellImage(painter, camera, image, area);
}

void drawCellImage(QPainter& painter, const Camera& camera, const QImage& image, Rect cells)
{
    const Rect shown = cells.intersected(camera.visibleCells());
    if (!shown.empty()) {
        painter.drawImage(camera.toView(shown), image,
                          QRect{shown.x - cells.x, shown.y - cells.y, shown.width, shown.height});
    }
}

QColor heatColor(double share)
{
    constexpr std::array<QColor, 4> stops{{{40, 30, 130}, {170, 50, 150}, {240, 120, 70}, {250, 235, 90}}};
    const double along = std::clamp(share, 0., 0.999) * (stops.size() - 1);
    const auto index = static_cast<std::size_t>(along);
    const auto mixed = [&](int (QColor::*channel)() const noexcept) {
        return qRound(std::lerp((stops.at(index).*channel)(), (stops.at(index + 1).*channel)(),
                                along - static_cast<double>(index)));
    };
    return {mixed(&QColor::red), mixed(&QColor::green), mixed(&QColor::blue)};
}

} // namespace mattock
