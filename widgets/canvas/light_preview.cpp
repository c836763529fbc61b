#include "widgets/canvas/light_preview.h"

#include "model/art/autotiler.h"
#include "model/game/content/seeing.h"
#include "model/game/run/hero.h"
#include "model/sight/light_sources.h"
#include "widgets/canvas/canvas.h"

namespace mattock {

namespace {

Color lifted(Color color, int percent)
{
    // Squared, so that the dim end, where it matters, gets most of the slider.
    const auto channel = [percent](int value) {
        return static_cast<std::uint8_t>(value + ((255 - value) * percent * percent / 10'000));
    };
    return {channel(color.red), channel(color.green), channel(color.blue)};
}

std::optional<Point> firstOpenCell(const Scene& scene)
{
    for (const Point cell : scene.map->bounds()) {
        if (const Tile& tile = scene.tiles[scene.map->tiles[cell]]; tile.walkable && !tile.opaque) {
            return cell;
        }
    }
    return std::nullopt;
}

std::span<const Entity> mayShineOn(Rect area, const Canvas& canvas)
{
    // What hangs on a wall shines from the cell beside it.
    return canvas.entitiesNear(area.grown(limits::lightRadius + 1));
}

} // namespace

void LightPreview::followPointer(const Canvas& canvas)
{
    const auto isOpen = [&](QPointF position) { return !canvas.opaque().valueOr(cellAt(position), true); };
    if (const auto& pointer = canvas.pointer(); pointer && isOpen(pointer->position)) {
        m_standpoint = pointer->position;
    } else if (!m_settings.fromPointer) {
        m_standpoint.reset();
    } else if (!m_standpoint || !isOpen(*m_standpoint)) {
        const auto start = canvas.scene().map->find(kinds::start);
        const auto cell = start ? start : firstOpenCell(canvas.scene());
        m_standpoint = cell ? std::optional{centreOf(*cell)} : std::nullopt;
    }
}

std::optional<Glow> LightPreview::carriedGlow() const
{
    // A player always has some light, as in play.
    return m_settings.fromPointer ? m_settings.torch.value_or(unaidedGlowOf(*m_settings.content))
                                  : m_settings.torch;
}

std::vector<Light> LightPreview::ruleLights(const Canvas& canvas, Rect area) const
{
    const Scene& scene = canvas.scene();
    std::vector<Light> lights = lightsOn(area, mayShineOn(area, canvas), scene.map->tiles, scene.tiles);
    if (const auto glow = carriedGlow(); glow && m_standpoint) {
        lights.push_back({cellAt(*m_standpoint), *glow});
    }
    return lights;
}

void LightPreview::lookFrom(const Canvas& canvas, Point cell)
{
    const Scene& scene = canvas.scene();
    m_seen = cellsSeen(canvas.opaque(), cell,
                       ruleLights(canvas, Rect::at(cell).grown(m_settings.content->rules.viewRange)),
                       scene.ambient, m_settings.content->rules);
    for (const Point seen : m_seen) {
        m_knowledge[seen] = Knowledge::Seen;
    }
}

void LightPreview::compose(const Canvas& canvas, Frame& frame)
{
    const Scene& scene = canvas.scene();
    followPointer(canvas);
    Lighting lighting{lifted(scene.ambient, m_settings.extraAmbient),
                      lampsOn(frame.cells, mayShineOn(frame.cells, canvas), scene)};
    if (const auto glow = carriedGlow(); glow && m_standpoint && shines(*glow)) {
        lighting.lamps.push_back({*m_standpoint, *glow, true});
    }
    frame.seconds = m_settings.flicker ? static_cast<double>(m_clock.elapsed() + 1) / 1000 : 0;

    for (const Point cell : std::exchange(m_seen, {})) {
        m_knowledge[cell] = Knowledge::Remembered;
    }
    if (m_settings.fromPointer && m_standpoint) {
        // The designer still needs to find their way, so what the player does not see is dim and not black.
        if (m_knowledge.size() != scene.map->size()) {
            m_knowledge = Grid<Knowledge>{scene.map->size(), Knowledge::Remembered};
        }
        lookFrom(canvas, cellAt(*m_standpoint));
        lighting.knowledge = &m_knowledge;
        frame.sprites.push_back({idleSprite(framesOf(scene.art->theme(), "player"), frame.seconds, 0),
                                 cornerOf(cellAt(*m_standpoint))});
    }
    frame.lighting = std::move(lighting);
}

bool LightPreview::hides(const Entity& entity) const
{
    if (!m_settings.fromPointer || !m_standpoint || entity.kind != kinds::monster) {
        return false;
    }
    return !contains(m_knowledge.cropped(entity.footprint()).cells(), Knowledge::Seen);
}

void LightPreview::paint(const Canvas& canvas, QPainter& painter)
{
    if (m_settings.overlay != LightOverlay::None) {
        const Scene& scene = canvas.scene();
        const Rect area = canvas.camera().visibleCells().intersected(scene.map->bounds());
        const Grid<Shade> shades = castLight(canvas.opaque(), ruleLights(canvas, area), area);
        paintLightOverlay(painter, canvas, m_settings.overlay, shades, area, *m_settings.content);
    }
}

} // namespace mattock
