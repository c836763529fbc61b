#include "widgets/render/scene_renderer.h"

#include <cmath>

namespace mattock {

namespace {

constexpr int blockPixels = 256;
/// About twice what a 4K screen shows.
constexpr std::size_t mostBlocks = 320;

QRgb washed(QRgb pixel, double amount)
{
    const int alpha = qAlpha(pixel);
    const auto lifted = [&](int channel) { return channel + static_cast<int>((alpha - channel) * amount); };
    // A sprite's shadow is see-through, and stays dark.
    return alpha < 255 ? pixel : qRgb(lifted(qRed(pixel)), lifted(qGreen(pixel)), lifted(qBlue(pixel)));
}

} // namespace

SceneRenderer::SceneRenderer(Scene scene)
    : m_scene{std::move(scene)},
      m_autotiler{m_scene.art->theme(), m_scene.tiles, m_scene.artSeed},
      m_opaque{m_scene.tiles.opaque(m_scene.map->tiles)}
{
}

void SceneRenderer::update(std::shared_ptr<const Map> map, Rect changed)
{
    m_scene.map = std::move(map);
    for (const Point cell : changed.intersected(m_opaque.bounds())) {
        m_opaque[cell] = m_scene.tiles[m_scene.map->tiles[cell]].opaque;
    }
    forget(changed);
}

void SceneRenderer::openDoor(Point cell)
{
    m_opaque[cell] = false;
    forget(Rect::at(cell));
}

void SceneRenderer::forget(Rect cells)
{
    m_light.forget(cells);
    std::erase_if(m_blocks, [&](const auto& block) {
        return Rect::at(block.first * blockSide(), {blockSide(), blockSide()}).intersects(cells.grown(1));
    });
}

int SceneRenderer::blockSide() const
{
    constexpr int mostCells = 64;
    return std::min(mostCells, blockPixels / m_detail);
}

const QImage& SceneRenderer::blockAt(Point block)
{
    QImage& image = m_blocks[block];
    if (!image.isNull()) {
        return image;
    }
    const Map& map = *m_scene.map;
    const Rect cells = Rect::at(block * blockSide(), {blockSide(), blockSide()}).intersected(map.bounds());
    image = QImage{cells.width * m_detail, cells.height * m_detail, QImage::Format_RGB32};
    image.fill(toQColor(m_scene.art->theme().background));
    QRgb* pixels = rowOf(image, 0);
    const std::ptrdiff_t stride = image.width();
    for (const Point cell : cells) {
        const Point corner = (cell - cells.corner()) * m_detail;
        for (const Sprite sprite : m_autotiler.artAt(map, cell, !m_opaque[cell])) {
            if (sprite == Sprite::None) {
                break;
            }
            auto source = m_scene.art->pixels(sprite, m_detail).begin();
            for (int y = 0; y < m_detail; ++y, source += m_detail) {
                QRgb* row = &pixels[((corner.y + y) * stride) + corner.x];
                std::transform(source, source + m_detail, row, row,
                               [](QRgb top, QRgb bottom) { return over(top, bottom) | 0xff000000U; });
            }
        }
    }
    return image;
}

void SceneRenderer::drawTiles(Rect cells)
{
    const int side = blockSide();
    const Rect blocks = Rect::spanning({cells.x / side, cells.y / side},
                                       {(cells.right() - 1) / side, (cells.bottom() - 1) / side});
    if (m_blocks.size() * side * side * m_detail * m_detail > mostBlocks * blockPixels * blockPixels) {
        std::erase_if(m_blocks, [blocks](const auto& block) { return !blocks.contains(block.first); });
    }
    for (const Point block : blocks) {
        const QImage& image = blockAt(block);
        const Rect part = Rect::at(block * side, {side, side}).intersected(cells);
        const Point from = (part.corner() - block * side) * m_detail;
        const Point to = (part.corner() - cells.corner()) * m_detail;
        for (int y = 0; y < part.height * m_detail; ++y) {
            const auto* source = reinterpret_cast<const QRgb*>(image.constScanLine(from.y + y));
            std::copy_n(&source[from.x], part.width * m_detail, &rowOf(m_picture, to.y + y)[to.x]);
        }
    }
}

void SceneRenderer::drawFigure(const Figure& figure, const Frame& frame)
{
    if (figure.sprite == Sprite::None) {
        return;
    }
    const int side = figure.size * m_detail;
    const int sourceSide = std::min(side, spritePixels);
    const std::span source = m_scene.art->pixels(figure.sprite, sourceSide);
    const QPoint corner = ((figure.corner - cornerOf(frame.cells.corner())) * m_detail).toPoint();
    const Rect area =
        Rect{corner.x(), corner.y(), side, side}.intersected({0, 0, m_picture.width(), m_picture.height()});
    for (int y = area.y; y < area.bottom(); ++y) {
        QRgb* row = rowOf(m_picture, y);
        const std::span sourceRow =
            source.subspan(static_cast<std::size_t>((y - corner.y()) * sourceSide / side) * sourceSide);
        for (int x = area.x; x < area.right(); ++x) {
            const int column = (x - corner.x()) * sourceSide / side;
            const QRgb pixel = sourceRow[figure.mirrored ? sourceSide - 1 - column : column];
            row[x] = over(figure.flash > 0 ? washed(pixel, figure.flash) : pixel, row[x]) | 0xff000000U;
        }
    }
}

const QImage& SceneRenderer::render(const Frame& frame)
{
    if (std::exchange(m_detail, frame.detail) != frame.detail) {
        m_blocks.clear();
        m_light.forgetAll();
    }
    if (const QSize size{frame.cells.width * m_detail, frame.cells.height * m_detail};
        m_picture.size() != size) {
        m_picture = QImage{size, QImage::Format_RGB32};
    }
    if (frame.cells.empty()) {
        return m_picture;
    }
    drawTiles(frame.cells);
    for (const Figure& figure : frame.figures) {
        drawFigure(figure, frame);
    }
    if (frame.lighting) {
        m_light.apply(m_picture, frame, *frame.lighting, m_opaque);
    }
    return m_picture;
}

QImage pictureOf(const Scene& scene, Rect cells, int detail, bool lit)
{
    Frame frame{cells, detail};
    addFigures(frame, scene.art->theme(), scene.map->entities);
    if (lit) {
        frame.lighting = Lighting{scene.ambient, lampsAmong(scene.map->entities, cells)};
    }
    return SceneRenderer{scene}.render(frame);
}

} // namespace mattock
