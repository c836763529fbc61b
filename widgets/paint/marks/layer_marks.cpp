#include "widgets/paint/marks/layer_marks.h"

#include "widgets/canvas/marks.h"
#include "widgets/common/controls/strings.h"
#include "widgets/paint/marks/dirty_cells.h"
#include "widgets/paint/marks/ink_art.h"

namespace mattock {
namespace {

/// Walls and floors are the commonest, and their own colours are too near black and white to tint with.
QColor washOfTile(TileId id, const TileSet& tiles)
{
    switch (id) {
    case TileId::Void: return Qt::transparent;
    case TileId::Floor: return marks::faded(marks::good, 30);
    case TileId::Wall: return marks::faded(marks::bad, 72);
    default: return marks::faded(toQColor(tiles[id].color), 120);
    }
}

void washHiddenTiles(QPainter& painter, const Canvas& canvas, Rect cells)
{
    const Scene& scene = canvas.scene();
    const std::vector<QRgb> washes = transformed(
        scene.tiles.ids(), [&scene](TileId id) { return qPremultiply(washOfTile(id, scene.tiles).rgba()); });
    QImage image{cells.width, cells.height, QImage::Format_ARGB32_Premultiplied};
    for (const Point cell : cells) {
        rowOf(image, cell.y - cells.y)[cell.x - cells.x] =
            scene.map->art.hidesDerivedAt(cell) ? washes[static_cast<std::size_t>(scene.map->tiles[cell])]
                                                : 0;
    }
    drawCellImage(painter, canvas.camera(), image, cells);
}

/// Lines where tiles meet, with a glyph beside them for all but floor, so that the tint is not the only sign.
void labelHiddenTiles(QPainter& painter, const Canvas& canvas, Rect cells)
{
    constexpr double leastOutlined = 8;
    constexpr double leastLettered = 20;
    const Camera& camera = canvas.camera();
    const Map& map = *canvas.scene().map;
    QFont small = painter.font();
    small.setPixelSize(10);
    painter.setFont(small);
    painter.setPen(marks::faded(marks::text, 210));
    QList<QLineF> lines;
    for (const Point cell : camera.cellSize() >= leastOutlined ? cells : Rect{}) {
        const TileId tile = map.tiles[cell];
        if (tile == TileId::Void || !map.art.hidesDerivedAt(cell)) {
            continue;
        }
        bool isOnEdge = false;
        for (const Point step : fourSteps) {
            if (map.tiles.valueOr(cell + step, tile) != tile) {
                lines.append(edgeOf(camera, cell, step));
                isOnEdge = true;
            }
        }
        if (isOnEdge && tile != TileId::Floor && camera.cellSize() >= leastLettered) {
            const QRectF plate{camera.toView(cornerOf(cell)) + QPointF{1, 1}, QSizeF{10, 12}};
            painter.fillRect(plate, marks::faded(marks::backdrop, 110));
            painter.drawText(plate, Qt::AlignCenter, QChar::fromLatin1(canvas.scene().tiles[tile].glyph));
        }
    }
    painter.setPen(QPen{marks::faded(marks::backdrop, 90), 3});
    painter.drawLines(lines);
    painter.setPen(QPen{marks::faded(marks::text, 150), 1});
    painter.drawLines(lines);
}

void showShutLayer(QPainter& painter, const Canvas& canvas, const ArtLayer& layer, Rect cells)
{
    // Sprites from further off may reach in.
    const Rect around = cells.grown(4).intersected(layer.cells.bounds());
    painter.fillRect(canvas.camera().toView(cells), marks::faded(marks::backdrop, 110));
    drawArtLayer(painter, canvas, canvas.scene().map->art.sheets,
                 {.style = layer.style, .cells = layer.cells.cropped(around)}, around.corner());
}

} // namespace

QString LayerMarks::titleOf(const ArtLayer& layer)
{
    if (layer.isLocked) {
        return tr("“%1” is locked").arg(qt(layer.name));
    }
    return (layer.style.isHidden ? tr("“%1” is hidden") : tr("Painting on “%1”")).arg(qt(layer.name));
}

void LayerMarks::paint(const Canvas& canvas, QPainter& painter)
{
    const Map& map = *canvas.scene().map;
    const Rect cells = dirtyCellsOf(canvas, painter).intersected(map.bounds());
    if (const ArtLayer* layer = m_session.layer()) {
        if (layer->isForShutJoints && !layer->style.isHidden && !cells.empty()) {
            showShutLayer(painter, canvas, *layer, cells);
        }
        drawTag(painter, {8, canvas.height() - 8.}, titleOf(*layer),
                layer->isLocked || layer->style.isHidden ? marks::bad : marks::accent,
                Qt::AlignLeft | Qt::AlignBottom);
    } else if (m_session.row() == LayerRow::tiles() && !map.art.hidesDerived.empty() && !cells.empty()) {
        washHiddenTiles(painter, canvas, cells);
        labelHiddenTiles(painter, canvas, cells);
    }
}

} // namespace mattock
