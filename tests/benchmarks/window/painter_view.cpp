#include "tests/benchmarks/window/painter_view.h"

#include "model/art/autotiler.h"
#include "widgets/render/lamp_light.h"

#include <QPainter>

#include <cmath>

namespace mattock::test {

PainterView::PainterView(const Scene& scene, Rect cells) : m_cells{cells}, m_ambient{toQColor(scene.ambient)}
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    const Theme& theme = scene.art->theme();
    const Autotiler autotiler{theme, scene.tiles, scene.artSeed};
    for (const Point cell : cells) {
        const std::size_t first = m_sprites.size();
        for (const Sprite sprite : autotiler.artAt(*scene.map, cell)) {
            addSprite(*scene.art, sprite, cell);
            if (m_sprites.size() > first + 1 && !m_sprites.back().picture.hasAlphaChannel()) {
                m_sprites.erase(m_sprites.begin() + static_cast<std::ptrdiff_t>(first), m_sprites.end() - 1);
            }
        }
    }
    Frame frame{cells};
    addSprites(frame, scene, scene.map->entities);
    for (const PlacedSprite& placed : frame.sprites) {
        addSprite(*scene.art, placed.sprite, cellAt(placed.corner));
    }
    const Mask opaque = scene.tiles.opaque(scene.map->tiles);
    for (const Lamp& lamp : lampsOn(cells, scene)) {
        addLamp(lamp, opaque);
    }
}

void PainterView::addSprite(const ThemeArt& art, Sprite sprite, Point cell)
{
    if (sprite == noSprite) {
        return;
    }
    QPixmap& picture = m_pictures[sprite];
    if (picture.isNull()) {
        // This also finds the sprites that need no blending.
        picture = QPixmap::fromImage(art.imageOf(std::array{sprite}));
    }
    const Point corner = (cell - m_cells.corner()) * usualSpriteSize;
    m_sprites.push_back({{corner.x, corner.y}, picture});
}

void PainterView::addLamp(const Lamp& lamp, const Mask& opaque)
{
    const LampLight lampLight = castLampLight(opaque, lamp.centre, lamp.glow.radius, usualSpriteSize);
    const Rect area = Rect::spanning(lampLight.cells);
    QImage image{area.width * usualSpriteSize, area.height * usualSpriteSize,
                 QImage::Format_ARGB32_Premultiplied};
    image.fill(Qt::transparent);
    const Color color = lamp.glow.color;
    auto next = lampLight.strengths.begin();
    for (const Point cell : lampLight.cells) {
        for (const Point pixel :
             Rect::at((cell - area.corner()) * usualSpriteSize, {usualSpriteSize, usualSpriteSize})) {
            rowOf(image, pixel.y)[pixel.x] = qPremultiply(qRgba(color.red, color.green, color.blue, *next++));
        }
    }
    const Point corner = (area.corner() - m_cells.corner()) * usualSpriteSize;
    m_lamps.push_back({{corner.x, corner.y}, QPixmap::fromImage(image)});
}

void PainterView::paintEvent(QPaintEvent* /*event*/)
{
    if (m_lightMap.size() != size()) {
        m_lightMap = QImage{size(), QImage::Format_ARGB32_Premultiplied};
    }
    m_lightMap.fill(m_ambient);
    QPainter lights{&m_lightMap};
    lights.setCompositionMode(QPainter::CompositionMode_Plus);
    for (int phase = ++m_frames; const Placed& lamp : m_lamps) {
        lights.setOpacity(0.9 + (0.1 * std::sin(phase++)));
        lights.drawPixmap(lamp.corner, lamp.picture);
    }
    lights.end();

    QPainter painter{this};
    for (const Placed& sprite : m_sprites) {
        painter.drawPixmap(sprite.corner, sprite.picture);
    }
    painter.setCompositionMode(QPainter::CompositionMode_Multiply);
    painter.drawImage(0, 0, m_lightMap);
}

} // namespace mattock::test
