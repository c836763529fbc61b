#include "widgets/render/scene.h"

#include "model/level/autotiler.h"

#include <cmath>

namespace mattock {

Scene sceneOf(const std::shared_ptr<const Level>& level, std::shared_ptr<const ThemeArt> art)
{
    return {{level, &level->map}, level->tileSet, std::move(art), artSeedOf(*level), level->ambient};
}

Point cellAt(QPointF position)
{
    return {static_cast<int>(std::floor(position.x())), static_cast<int>(std::floor(position.y()))};
}

Sprite idleSprite(std::span<const Sprite> frames, double seconds, int offset)
{
    constexpr double framesPerSecond = 3;
    const auto step =
        seconds == 0 ? 0 : static_cast<std::size_t>((seconds * framesPerSecond) + (offset * 0.37));
    return frames.empty() ? Sprite::None : frames[step % frames.size()];
}

void addFigures(Frame& frame, const Theme& theme, const std::vector<Entity>& entities,
                const std::function<bool(const Entity&)>& shows)
{
    // Any smaller, a sprite is only noise on the layout.
    constexpr int leastDetail = 3;
    if (frame.detail < leastDetail) {
        return;
    }
    std::vector<const Entity*> visible;
    for (const Entity& entity : entities) {
        if (entity.footprint().intersects(frame.cells) && (!shows || shows(entity))) {
            visible.push_back(&entity);
        }
    }
    std::ranges::sort(visible, {}, [](const Entity* entity) { return std::pair{entity->kind, entity}; });
    for (const Entity* entity : visible) {
        frame.figures.push_back(
            {idleSprite(framesOf(theme, *entity), frame.seconds, entity->at.x + (3 * entity->at.y)),
             cornerOf(entity->at), entity->footprint().width});
    }
}

std::vector<Lamp> lampsAmong(const std::vector<Entity>& entities, Rect cells)
{
    std::vector<Lamp> lamps;
    for (const Light& light : lightsAmong(entities)) {
        if (shines(light.glow) && light.reach().intersects(cells)) {
            lamps.push_back({centreOf(light.at), light.glow});
        }
    }
    return lamps;
}

} // namespace mattock
