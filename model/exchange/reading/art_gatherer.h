#pragma once

#include "model/exchange/reading/loose_sprites.h"
#include "model/exchange/reading/tileset_sheets.h"

namespace mattock {

/// A layer as an editor has it.
struct GatheredLayer {
    /// Its place is what the order of the file's layers suggests.
    ArtLayer art;
    /// The file says the place itself.
    bool hasStatedPlace = false;
    ShownLayer::Source source = ShownLayer::Source::Painted;
};

/// Collects a map's art from the tilesets and layers of an editor, and warns of any that cannot be kept.
class ArtGatherer {
public:
    /// `found` has its cells, each of which is `cellSize` pixels, from `origin` in the file on. The source
    /// must have `sheets`.
    ArtGatherer(const MapSource& source, FoundMap& found, Size cellSize, Point origin);

    FoundArt& art() { return m_art; }
    Size mapSize() const { return m_found.level.map.size(); }
    /// Says that `what` was left out, and why.
    void leaveOut(const std::string& what, const std::string& reason) const;

    /// Its place among the art's sheets. Nothing if it has no pictures, or cannot be kept.
    std::optional<int> addSheet(ForeignTileset tileset);
    /// `noSprite` if the sheet lacks it.
    Sprite spriteOf(int sheet, int number);
    /// In pixels, as it is flipped.
    Size sizeOf(Sprite sprite) const;

    /// For a map that Mattock wrote, before any layer is added: `digests` are those of the file as it is now.
    void compareWithRecord(const ArtDigests& digests);
    /// Whether such layers have to be read.
    bool wants(ShownLayer::Source source) const;

    // Bottom first. A layer without cells is empty.
    void addLayer(GatheredLayer layer);
    /// As many layers like `model` as the sprites need.
    void addLoose(const GatheredLayer& model, std::vector<LooseSprite> sprites);
    /// For a layer with sprites where the map has no cells.
    void warnOfOutside(const std::string& layer) const;

    /// Gives the map its art, if it has any.
    void finish() &&;

private:
    void readStatedArt();
    void addAsPicture(GatheredLayer layer, std::span<const LooseSprite> sprites);
    bool shows(const ArtLayer& layer, Point cell) const;
    bool coversMostFloor(const ArtLayer& layer) const;
    bool isWholeLook() const;
    void settlePlaces();

    const MapSource& m_source;
    FoundMap& m_found;
    Size m_cellSize;
    FoundArt m_art;
    std::vector<GatheredLayer> m_layers;
    /// The sheets that have been found to lack a tile.
    std::set<int> m_lacking;
};

} // namespace mattock
