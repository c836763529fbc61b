#include "widgets/paint/marks/joint_marks.h"

#include "model/collections.h"
#include "widgets/canvas/marks.h"
#include "widgets/common/controls/strings.h"
#include "widgets/render/scene.h"

#include <QCoreApplication>

namespace mattock {

namespace {

QString labelOf(const Joint& joint)
{
    QStringList parts;
    if (!joint.name.empty()) {
        parts += qt(joint.name);
    }
    if (joint.width() > 1 && !joint.isDoorPlace) {
        parts += QString::number(joint.width());
    }
    if (joint.use.way != JointWay::Both) {
        parts += joint.leadsIn() ? QCoreApplication::translate("JointMarks", "in")
                                 : QCoreApplication::translate("JointMarks", "out");
    }
    if (joint.use.required) {
        parts += QCoreApplication::translate("JointMarks", "must");
    }
    return parts.join(QStringLiteral(" · "));
}

} // namespace

void drawJoint(QPainter& painter, const Camera& camera, const Joint& joint, const QColor& color)
{
    constexpr double leastLabelled = 10;
    constexpr std::array<Qt::Alignment, 4> tagSides{Qt::AlignBottom, Qt::AlignLeft, Qt::AlignTop,
                                                    Qt::AlignRight};
    const QPointF out = cornerOf(stepTo(joint.side));
    const QPointF along = cornerOf(joint.along());
    const double size = std::clamp(camera.cellSize() * 0.25, 2., 8.);
    const QPointF middle = camera.toView(joint.mouth()).center() + (out * ((camera.cellSize() / 2) + 3));
    const QPointF halfBar = along * ((joint.width() * camera.cellSize() / 2) - 2);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    if (joint.depth() > 1 && !joint.isDoorPlace) {
        painter.setPen(QPen{marks::faded(color, 200), 1, Qt::DotLine});
        painter.drawRect(camera.toView(joint.cells).adjusted(1, 1, -1, -1));
    }
    painter.setPen(QPen{color, 2, joint.isDoorPlace ? Qt::DotLine : Qt::SolidLine, Qt::FlatCap});
    painter.drawLine(middle - halfBar, middle + halfBar);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    const QPointF base = joint.leadsOut() ? middle : middle + (out * size);
    const QPointF tip = joint.leadsOut() ? middle + (out * size) : middle;
    painter.drawPolygon(QPolygonF{{base + (along * size), tip, base - (along * size)}});
    painter.setBrush(Qt::NoBrush);
    if (const QString label = labelOf(joint); !label.isEmpty() && camera.cellSize() >= leastLabelled) {
        drawTag(painter, middle + (out * (size + 2)), label, color, tagSides.at(indexOf(joint.side)));
    }
}

QImage jointMarkerImage()
{
    constexpr std::array<std::string_view, 12> rows{
        "###..##..###", "#..........#", "#...####...#", "...#....#...", "...#....#...", "#..#....#..#",
        "#..#..#.#..#", "...#....#...", "...#....#...", "#..######..#", "#..........#", "###..##..###"};
    const Rect drawn{2, 2, countOf(rows), countOf(rows)};
    QImage image{usualSpriteSize, usualSpriteSize, QImage::Format_ARGB32};
    image.fill(Qt::transparent);
    for (const Point pixel : drawn.grown(1)) {
        const bool isInked = drawn.contains(pixel) && rows.at(pixel.y - drawn.y)[pixel.x - drawn.x] == '#';
        image.setPixelColor(pixel.x, pixel.y, isInked ? marks::good : marks::faded(marks::backdrop, 130));
    }
    return image;
}

} // namespace mattock
