#include "widgets/render/scene.h"

#include "model/art/autotiler.h"
#include "model/art/entity_art.h"
#include "model/map/wide_doors.h"
#include "model/sight/light_sources.h"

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
    return frames.empty() ? noSprite : frames[step % frames.size()];
}

PlacedSprite spriteOf(const Entity& entity, const Theme& theme, std::span<const Sprite> frames,
                      double seconds)
{
    PlacedSprite placed{.sprite = idleSprite(frames, seconds, entity.at.x + (3 * entity.at.y)),
                        .corner = cornerOf(entity.at),
                        .size = entity.footprint().width,
                        .tint = entity[fields::variantTint]};
    if (const KindDefinition& kind = *entity.kind; isFreeForm(entity.kind)) {
        const Size cells = entity.footprint().size();
        const bool isPlain = placed.sprite == noSprite;
        placed.look = {.cells = cells,
                       .icon = isPlain ? std::optional{kind.icon} : std::nullopt,
                       .color = kind.isUnknown ? Color{150, 150, 150} : kind.color,
                       .facing = facingFramesOf(theme, entity).empty() ? entity.facing : std::nullopt,
                       .hasPlate = isPlain ? kind.isSolid || cells.area() > 1 : cells.width != cells.height,
                       .isSolid = kind.isSolid};
    }
    return placed;
}

QImage imageOf(const Entity& entity, const ThemeArt& art)
{
    if (const std::optional<PropPicture> picture = propPictureOf(entity, {}, art.themes())) {
        const QImage whole = art.imageOf(picture->cells);
        const int side = std::max(whole.width(), whole.height());
        return whole.copy((whole.width() - side) / 2, (whole.height() - side) / 2, side, side);
    }
    const Theme& theme = themeOf(entity, {}, art.themes());
    const Sprite sprite = idleSprite(
        entity.kind == kinds::oneWay ? framesInPlace(theme, entity, {}, {}) : framesOf(theme, entity), 0, 0);
    const std::optional<KindLook> look = spriteOf({.kind = entity.kind}, art.theme(), {}, 0).look;
    return look && sprite == noSprite ? imageOf(*look) : art.imageOf(std::array{sprite});
}

int tallestOf(std::span<const Entity> entities)
{
    // A giant has two, and is slower to tell.
    int tallest = 2;
    for (const Entity& entity : entities) {
        tallest = std::max(tallest, entity.size.height);
    }
    return tallest;
}

std::span<const Entity> entitiesInRowsOf(std::span<const Entity> stored, Rect cells, int tallest)
{
    const auto firstInRow = [stored](int row) {
        return std::ranges::lower_bound(stored, row, {}, [](const Entity& entity) { return entity.at.y; });
    };
    return {firstInRow(cells.y - tallest + 1), firstInRow(std::max(cells.y, cells.bottom()))};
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
        if (entity.footprint().intersects(frame.cells) && !isProp(entity, scene.art->themes())
            && (!shows || shows(entity))) {
            visible.push_back(&entity);
        }
    }
    std::ranges::sort(visible, {}, [](const Entity* entity) { return std::pair{entity->kind, entity}; });
    const Grid<TileId>& cells = scene.map->tiles;
    for (const Entity* entity : visible) {
        const Theme& theme = themeOf(*entity, scene.map->art, scene.art->themes());
        PlacedSprite placed =
            spriteOf(*entity, theme, framesInPlace(theme, *entity, cells, scene.tiles), frame.seconds);
        // What is painted on one cell of a wide door covers all of it.
        const bool spreads = standsOnDoor(entity->kind) && !entity->wide;
        for (const Point cell : spreads ? doorAt(cells, entity->at, scene.tiles) : Rect::at(entity->at)) {
            placed.corner = cornerOf(cell);
            frame.sprites.push_back(placed);
        }
    }
}

Lamp lampOf(const Light& light)
{
    return {.centre = centreOf(light.at) + (cornerOf(light.shift) / 2),
            .glow = light.glow,
            .form = light.form,
            .length = light.length};
}

std::vector<Lamp> lampsOn(Rect cells, std::span<const Entity> entities, const Scene& scene)
{
    // The foot of a tall wall may lie below the cells, and pass its light up into them.
    cells.height += DerivedLayer::highestLift;
    return transformed(lightsOn(cells, entities, scene.map->tiles, scene.tiles), lampOf);
}

} // namespace mattock
