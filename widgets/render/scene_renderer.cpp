#include "widgets/render/scene_renderer.h"

#include "model/pixels/dye.h"

namespace mattock {

namespace {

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
      m_inStoredOrder{std::ranges::is_sorted(m_scene.map->entities, storedBefore)},
      m_tallest{tallestOf(m_scene.map->entities)},
      m_opaque{m_scene.tiles.opaque(m_scene.map->tiles)},
      m_tiles{m_scene}
{
}

std::span<const Entity> SceneRenderer::entitiesNear(Rect cells) const
{
    const std::span entities{m_scene.map->entities};
    return m_inStoredOrder ? entitiesInRowsOf(entities, cells, m_tallest) : entities;
}

void SceneRenderer::update(std::shared_ptr<const Map> map, Rect changed)
{
    m_scene.map = std::move(map);
    m_inStoredOrder = std::ranges::is_sorted(m_scene.map->entities, storedBefore);
    // Whatever is new has its corner among the changed cells.
    m_tallest = std::max(m_tallest, tallestOf(entitiesNear(changed)));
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
    m_farLight.forget(cells);
    m_tiles.forget(cells, *m_scene.map);
}

void SceneRenderer::drawLook(const KindLook& look, const PlacedSprite& placed, const Frame& frame)
{
    const QPoint corner = ((placed.corner - cornerOf(frame.cells.corner())) * frame.detail).toPoint();
    const Rect whole{corner.x(), corner.y(), look.cells.width * frame.detail,
                     look.cells.height * frame.detail};
    // The outermost pixels stay the outermost at any detail, so a plate keeps its edge.
    const auto source = [&frame](int pixel, int pixels, int cells) {
        return static_cast<int>(frame.detail >= usualSpriteSize
                                    ? std::int64_t{pixel} * usualSpriteSize / frame.detail
                                    : pixel * ((cells * std::int64_t{usualSpriteSize}) - 1)
                                          / std::max(1, pixels - 1));
    };
    // A sprite fills the largest square in the middle, enlarged by whole pixels.
    const int scale = std::min(look.cells.width, look.cells.height);
    const int side = scale * frame.detail;
    const Rect square = look.icon ? Rect{}
                                  : Rect{whole.x + ((whole.width - side) / 2),
                                         whole.y + ((whole.height - side) / 2), side, side};
    const int sourceSide = std::min(side, std::max(frame.detail, m_scene.art->theme().spriteSize));
    const std::span sprite =
        look.icon ? std::span<const QRgb>{} : m_scene.art->pixels(placed.sprite, sourceSide);

    const Rect area = whole.intersected({0, 0, m_picture.width(), m_picture.height()});
    std::vector<int> columns(area.width);
    for (int x = 0; x < area.width; ++x) {
        columns[x] = source(area.x + x - whole.x, whole.width, look.cells.width);
    }
    for (int y = area.y; y < area.bottom(); ++y) {
        const int row = source(y - whole.y, whole.height, look.cells.height);
        QRgb* target = rowOf(m_picture, y);
        for (int x = area.x; x < area.right(); ++x) {
            const QRgb drawn = square.contains(Point{x, y})
                                   ? sprite[((y - square.y) * sourceSide / side * sourceSide)
                                            + ((x - square.x) * sourceSide / side)]
                                   : 0;
            target[x] = over(pixelOf(look, drawn, {columns[x - area.x], row}), target[x]) | 0xff000000U;
        }
    }
}

void SceneRenderer::drawSprite(const PlacedSprite& placed, const Frame& frame)
{
    if (placed.sprite == noSprite) {
        return;
    }
    const int side = placed.size * frame.detail;
    const int sourceSide = std::min(side, std::max(frame.detail, m_scene.art->theme().spriteSize));
    const std::span source = m_scene.art->pixels(placed.sprite, sourceSide);
    const QPoint corner = ((placed.corner - cornerOf(frame.cells.corner())) * frame.detail).toPoint();
    const Rect area =
        Rect{corner.x(), corner.y(), side, side}.intersected({0, 0, m_picture.width(), m_picture.height()});
    for (int y = area.y; y < area.bottom(); ++y) {
        QRgb* row = rowOf(m_picture, y);
        const std::span sourceRow =
            source.subspan(static_cast<std::size_t>((y - corner.y()) * sourceSide / side) * sourceSide);
        for (int x = area.x; x < area.right(); ++x) {
            const int column = side == sourceSide ? x - corner.x() : (x - corner.x()) * sourceSide / side;
            const QRgb drawn = sourceRow[placed.mirrored ? sourceSide - 1 - column : column];
            const QRgb pixel = placed.tint ? dyed(drawn, *placed.tint) : drawn;
            row[x] = over(placed.flash > 0 ? washed(pixel, placed.flash) : pixel, row[x]) | 0xff000000U;
        }
    }
}

const QImage& SceneRenderer::render(const Frame& frame)
{
    if (const QSize size = QSize{frame.cells.width, frame.cells.height} * frame.detail;
        m_picture.size() != size) {
        m_picture = QImage{size, QImage::Format_RGB32};
    }
    if (frame.cells.empty()) {
        return m_picture;
    }
    m_tiles.draw(m_picture, frame, *m_scene.map, m_opaque);
    for (const PlacedSprite& placed : frame.sprites) {
        if (placed.look) {
            drawLook(*placed.look, placed, frame);
        } else {
            drawSprite(placed, frame);
        }
    }
    m_tiles.drawAbove(m_picture, frame);
    if (frame.lighting && frame.lighting->fromAfar) {
        m_farLight.apply(m_picture, frame, *frame.lighting, m_opaque);
    } else if (frame.lighting) {
        m_light.apply(m_picture, frame, *frame.lighting, m_opaque,
                      m_tiles.heightsIn(frame.cells, *m_scene.map));
    }
    return m_picture;
}

QImage pictureOf(const Scene& scene, Rect cells, int detail, bool lit)
{
    Frame frame{cells, detail};
    addSprites(frame, scene, scene.map->entities);
    if (lit) {
        frame.lighting = Lighting{scene.ambient, lampsOn(cells, scene)};
    }
    return SceneRenderer{scene}.render(frame);
}

} // namespace mattock
