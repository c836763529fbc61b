#pragma once

#include "model/art/autotiler.h"
#include "widgets/render/far_light.h"
#include "widgets/render/light_pass.h"
#include "widgets/render/tile_pass.h"

namespace mattock {

/// Draws frames of a scene. It keeps the tiles and the light that it has drawn, so the cost of a frame
/// follows what is visible and what has changed.
class SceneRenderer {
public:
    explicit SceneRenderer(Scene scene);

    const Scene& scene() const { return m_scene; }
    const Mask& opaque() const { return m_opaque; }
    /// How far away a change of tile can change an unlit picture.
    int artReach() const { return m_tiles.reach(*m_scene.map); }
    const LightPass& lightPass() const { return m_light; }
    const FarLight& farLight() const { return m_farLight; }

    /// The map's entities that could show in `cells`, and perhaps others.
    std::span<const Entity> entitiesNear(Rect cells) const;

    /// Moves on to a map of the same size that differs only within `changed`.
    void update(std::shared_ptr<const Map> map, Rect changed);
    /// Shows a door as open, and lets light through it.
    void openDoor(Point cell);

    /// `frame.cells` must lie on the map. The picture is good until the next call.
    const QImage& render(const Frame& frame);

private:
    void forget(Rect cells);
    void drawLook(const KindLook& look, const PlacedSprite& placed, const Frame& frame);
    void drawSprite(const PlacedSprite& placed, const Frame& frame);

    Scene m_scene;
    /// A level that is still being made has its entities in the order of their making.
    bool m_inStoredOrder;
    int m_tallest;
    Mask m_opaque;
    TilePass m_tiles;
    LightPass m_light;
    FarLight m_farLight;
    QImage m_picture;
};

/// A still picture of part of a scene with its entities, lit or not.
QImage pictureOf(const Scene& scene, Rect cells, int detail, bool lit = false);

} // namespace mattock
