#include "widgets/render/scene.h"

#include "model/art/entity_art.h"
#include "model/map/wide_doors.h"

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

std::span<const Entity> entitiesInRowsOf(std::span<const Entity> stored, Rect cells)
{
    const auto firstInRow = [stored](int row) {
        return std::ranges::lower_bound(stored, row, {}, [](const Entity& entity) { return entity.at.y; });
    };
    // A giant in the row above reaches down into the first one.
    return {firstInRow(cells.y - 1), firstInRow(std::max(cells.y, cells.bottom()))};
}

void addSprites(Frame& frame, const Scene& scene, std::span<const Entity> entities,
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
    const Grid<TileId>& cells = scene.map->tiles;
    for (const Entity* entity : visible) {
        const Sprite sprite = idleSprite(framesInPlace(scene.art->theme(), *entity, cells, scene.tiles),
                                         frame.seconds, entity->at.x + (3 * entity->at.y));
        const std::optional<Color> tint = (*entity)[fields::variantTint];
        // What is painted on one cell of a wide door covers all of it.
        const bool spreads = standsOnDoor(entity->kind) && !entity->wide;
        for (const Point cell : spreads ? doorAt(cells, entity->at, scene.tiles) : Rect::at(entity->at)) {
            frame.sprites.push_back({.sprite = sprite,
                                     .corner = cornerOf(cell),
                                     .size = entity->footprint().width,
                                     .tint = tint});
        }
    }
}

std::vector<Lamp> lampsAmong(std::span<const Entity> entities, Rect cells)
{
    // The foot of a tall wall may lie below the cells, and pass its light up into them.
    cells.height += ArtLayer::highestLift;
    std::vector<Lamp> lamps;
    for (const Entity& entity : entities) {
        if (entity.kind == kinds::light && shines(glowOf(entity))
            && Light{entity.at, glowOf(entity)}.reach().intersects(cells)) {
            lamps.push_back({centreOf(entity.at), glowOf(entity)});
        }
    }
    return lamps;
}

} // namespace mattock
