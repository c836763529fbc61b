#pragma once

#include "model/exchange/reading/art_gatherer.h"
#include "model/exchange/tiled/tiled_layers.h"
#include "model/exchange/tiled/tiled_tilesets.h"

namespace mattock {

/// An object that shows a tile.
struct TileObject {
    LooseSprite look;
    /// Tiled usually draws them in the order of this.
    double y = 0;
    bool isHidden = false;
};

/// What a layer's property says, if it has that. It may leave out the `mattock.` of the name.
std::optional<bool> statedFlagOf(const TiledLayer& layer, std::string_view name);

/// In a map that Mattock wrote: where a layer's art came from. Nothing for any other layer.
std::optional<ShownLayer::Source> sourceOfOurLayer(const TiledLayer& layer);

/// Reads the art of a Tiled map: its tilesets, and its layers of tiles, of objects and of images.
class TiledArt {
public:
    /// `found` has its cells, whose corner lies at `origin` in the file.
    TiledArt(const MapSource& source, const TiledElement& map, const TiledTilesets& tilesets, FoundMap& found,
             Point origin);

    /// For a tile's number with its flips. `noSprite` if it has no picture that is kept.
    Sprite spriteOf(const TiledTilesets& tilesets, std::uint32_t gid);
    /// Where an object draws its sprite, from its position. `anchor` is a share of its size.
    QRectF boxOf(Sprite sprite, QSizeF size, QPointF anchor);
    /// `entity` is what the object has become, if anything.
    void addObject(const TiledLayer& layer, const std::optional<TileObject>& tile, const Entity* entity);

    /// Gives the map its art. `layers` are all that it has, and its objects have been added.
    void finish(const std::vector<TiledLayer>& layers) &&;

private:
    std::optional<int> sheetOf(const TiledTilesets::Tileset& tileset);
    void compareWithRecord(const std::vector<TiledLayer>& layers);
    GatheredLayer modelFor(const TiledLayer& layer);
    Grid<Sprite> spritesOf(const TiledLayer& layer, Point corner, std::uint32_t lowest);
    void addTiles(const TiledLayer& layer);
    void addObjects(const TiledLayer& layer);
    void addImage(const TiledLayer& layer);
    void warnOfEffects(const TiledLayer& layer) const;

    const MapSource& m_source;
    const TiledElement& m_map;
    const TiledTilesets& m_tilesets;
    Point m_origin;
    ArtGatherer m_gatherer;
    std::map<const TiledTilesets::Tileset*, std::optional<int>> m_sheets;
    /// By the order of their layers.
    std::map<int, std::vector<TileObject>> m_objects;
    /// The order of the highest layer that shows entities.
    std::optional<int> m_entityLayer;
    /// Where the layers that have been read so far have reached.
    ArtPlace m_place = ArtPlace::Over;
};

} // namespace mattock
