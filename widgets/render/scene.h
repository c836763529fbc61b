#pragma once

#include "model/map/level.h"
#include "model/sight/knowledge.h"
#include "model/sight/light.h"
#include "widgets/render/kind_look.h"
#include "widgets/render/theme_art.h"

#include <QPointF>

#include <functional>
#include <memory>

namespace mattock {

/// A map and how it looks.
struct Scene {
    std::shared_ptr<const Map> map;
    TileSet tiles;
    std::shared_ptr<const ThemeArt> art;
    std::uint64_t artSeed = 0;
    Color ambient = defaultAmbient;

    /// The pixels to a cell at which all its art is shown as it was drawn.
    int spriteSize() const { return art->themes().spriteSizeFor(*map); }
};

Scene sceneOf(const std::shared_ptr<const Level>& level, std::shared_ptr<const ThemeArt> art);

/// A sprite that stands on the map. Positions are in cells, and may lie between them.
struct PlacedSprite {
    Sprite sprite = noSprite;
    QPointF corner;
    /// Cells across.
    int size = 1;
    bool mirrored = false;
    /// How far it is washed white, from 0 to 1.
    double flash = 0;
    /// Dyes it, keeping its shading.
    std::optional<Color> tint;
    /// For a kind of the designer's own, which takes its size from here.
    std::optional<KindLook> look;
};

/// A light in the picture, which unlike one in the rules can lie anywhere in its cell.
struct Lamp {
    QPointF centre;
    Glow glow;
    /// A still lamp flickers in a rhythm that comes from its place, which would stutter for one that moves.
    bool carried = false;
    /// As for a `Light`.
    LightForm form = LightForm::Lamp;
    int length = 1;
};

struct Lighting {
    Color ambient;
    std::vector<Lamp> lamps;
    /// Where given, only seen cells are lit: remembered ones are dim, and the rest are black.
    const Grid<Knowledge>* knowledge = nullptr;
    /// Lights each cell evenly and without flicker, which is quick enough for thousands of lamps.
    bool fromAfar = false;
};

/// One picture of a scene.
struct Frame {
    Rect cells;
    /// Pixels to a cell.
    int detail = usualSpriteSize;
    /// Drives idling, tile animations and flicker. Nothing moves while it is 0.
    double seconds = 0;
    /// Bottom first.
    std::vector<PlacedSprite> sprites;
    std::optional<Lighting> lighting;
};

inline QPointF cornerOf(Point cell)
{
    return {static_cast<double>(cell.x), static_cast<double>(cell.y)};
}

inline QPointF centreOf(Point cell)
{
    return cornerOf(cell) + QPointF{0.5, 0.5};
}

Point cellAt(QPointF position);

/// The frame of an idle animation to show; `offset` keeps neighbours out of step.
Sprite idleSprite(std::span<const Sprite> frames, double seconds, int offset);
/// An entity as it is drawn where it stands, given its frames. See `framesInPlace`.
PlacedSprite spriteOf(const Entity& entity, const Theme& theme, std::span<const Sprite> frames,
                      double seconds);
/// An entity by itself in one cell, for palettes and lists.
QImage imageOf(const Entity& entity, const ThemeArt& art);

/// How many rows the tallest of them covers.
int tallestOf(std::span<const Entity> entities);
/// Of entities in stored order, those in the rows that could show in `cells`, found without visiting the
/// rest.
std::span<const Entity> entitiesInRowsOf(std::span<const Entity> stored, Rect cells, int tallest = 2);

/// Adds a sprite for each entity in the frame that `shows` accepts. Props are drawn with the cells.
void addSprites(Frame& frame, const Scene& scene, std::span<const Entity> entities,
                const std::function<bool(const Entity&)>& shows = {});
Lamp lampOf(const Light& light);
/// The lamps of `entities` and of the scene's tiles that can show in `cells`.
std::vector<Lamp> lampsOn(Rect cells, std::span<const Entity> entities, const Scene& scene);

inline std::vector<Lamp> lampsOn(Rect cells, const Scene& scene)
{
    return lampsOn(cells, scene.map->entities, scene);
}

} // namespace mattock
