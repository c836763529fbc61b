#include "widgets/canvas/light_overlay.h"

#include "model/game/content/seeing.h"
#include "widgets/canvas/canvas.h"
#include "widgets/canvas/marks.h"

namespace mattock {

namespace {

/// What the rules make of the light on one floor cell.
struct LightReading {
    Point cell;
    int percent = 0;
    bool dark = false;
};

void washCells(QPainter& painter, const Camera& camera, const std::vector<LightReading>& readings,
               bool byLevel)
{
    Rect area;
    for (const LightReading& reading : readings) {
        area = area.united(Rect::at(reading.cell));
    }
    QImage image{area.width, area.height, QImage::Format_ARGB32_Premultiplied};
    image.fill(Qt::transparent);
    for (const LightReading& reading : readings) {
        const QColor color =
            byLevel ? marks::faded(heatColor(reading.percent / 100.), 150) : marks::faded(marks::cool, 90);
        rowOf(image, reading.cell.y - area.y)[reading.cell.x - area.x] = qPremultiply(color.rgba());
    }
    drawCellImage(painter, camera, image, area);
}

/// So that colour is not the only signal, wherever cells are large enough to write in.
void labelCells(QPainter& painter, const Camera& camera, const std::vector<LightReading>& readings,
                bool byLevel)
{
    constexpr double leastCellSize = 20;
    if (camera.cellSize() < leastCellSize) {
        return;
    }
    QFont small = painter.font();
    small.setPixelSize(static_cast<int>(std::clamp(camera.cellSize() * 0.36, 9., 14.)));
    painter.save();
    painter.setFont(small);
    for (const LightReading& reading : readings) {
        painter.setPen(reading.percent > 55 ? marks::backdrop : marks::text);
        painter.drawText(camera.toView(Rect::at(reading.cell)), Qt::AlignCenter,
                         byLevel ? QString::number(reading.percent) : QStringLiteral("×"));
    }
    painter.restore();
}

std::vector<LightReading> readLight(const Scene& scene, const Grid<Shade>& shades, Rect area,
                                    const RuleSettings& rules)
{
    std::vector<LightReading> readings;
    for (const Point cell : area) {
        if (scene.tiles[scene.map->tiles[cell]].walkable) {
            const Shade shade = shades[cell - area.corner()];
            readings.push_back({cell, qRound(100. * shade.brightness() / Shade::full),
                                !brightEnough(shade, scene.ambient, rules)});
        }
    }
    return readings;
}

/// Marks the monsters that the light's hue weakens or strengthens, and returns how many there are.
int markSwayed(QPainter& painter, const Canvas& canvas, const Grid<Shade>& shades, Rect area,
               const Content& content)
{
    constexpr double leastCellSize = 8;
    int swayed = 0;
    for (const Entity& entity : canvas.entitiesNear(area)) {
        const bool isShown = entity.kind == kinds::monster && area.contains(entity.at);
        const MonsterType* type = isShown ? findNamed(content.monsters, entity.type) : nullptr;
        const Sway sway = type != nullptr
                              ? swayOf(*type, hueOf(shades[entity.at - area.corner()], content.rules))
                              : Sway::None;
        if (sway == Sway::None) {
            continue;
        }
        ++swayed;
        const QRectF cells = canvas.camera().toView(entity.footprint());
        const QColor color = sway == Sway::Weakened ? marks::good : marks::bad;
        drawOutline(painter, cells, color);
        if (canvas.camera().cellSize() >= leastCellSize) {
            drawTag(painter, {cells.center().x(), cells.top() - 3},
                    sway == Sway::Weakened ? Canvas::tr("weakened") : Canvas::tr("strengthened"), color,
                    Qt::AlignBottom);
        }
    }
    return swayed;
}

} // namespace

void paintLightOverlay(QPainter& painter, const Canvas& canvas, LightOverlay overlay,
                       const Grid<Shade>& shades, Rect area, const Content& content)
{
    QString summary;
    if (overlay == LightOverlay::Swayed) {
        const int swayed = markSwayed(painter, canvas, shades, area, content);
        summary = Canvas::tr("Monsters in view that coloured light sways: %1").arg(swayed);
    } else {
        const bool byLevel = overlay == LightOverlay::Level;
        std::vector<LightReading> readings = readLight(canvas.scene(), shades, area, content.rules);
        const std::size_t floor = readings.size();
        std::erase_if(readings, [byLevel](const LightReading& reading) { return !byLevel && !reading.dark; });
        washCells(painter, canvas.camera(), readings, byLevel);
        labelCells(painter, canvas.camera(), readings, byLevel);
        summary = byLevel ? Canvas::tr("Light on each cell, in percent: blue is dark, yellow is bright")
                          : Canvas::tr("%1 of the %2 floor cells in view are too dark to be seen")
                                .arg(readings.size())
                                .arg(floor);
    }
    drawTag(painter, {10, canvas.height() - 10.}, summary, marks::text, Qt::AlignLeft | Qt::AlignBottom);
}

} // namespace mattock
