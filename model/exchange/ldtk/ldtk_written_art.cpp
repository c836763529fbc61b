#include "model/exchange/ldtk/ldtk_written_art.h"

#include "model/exchange/ldtk/ldtk_names.h"
#include "model/exchange/writing/art_layers.h"
#include "model/exchange/writing/art_properties.h"

namespace mattock {

namespace {

/// By the places of their sheets, so the baked ones come last.
using TilesBySheet = std::map<int, std::vector<std::pair<Point, Sprite>>>;

/// Only the lowest sprite of a cell can stay in its own tileset, or it might change places with another.
void addTileStack(TilesBySheet& tiles, Point cell, std::span<const DrawnSprite> stack,
                  LdtkWrittenTilesets& tilesets)
{
    for (const DrawnSprite& drawn : stack) {
        const Sprite tile = tilesets.tileFor(drawn, &drawn == stack.data() && tilesets.showsAsItIs(drawn));
        tiles[tile.sheet()].emplace_back(cell, tile);
    }
}

/// A painted layer by itself, cut into cells. LDtk can move it and make it fainter, but cannot tint it.
CellStacks stacksOfPainted(const ArtLayer& layer, const MapExport& job)
{
    Map alone{layer.cells.size(), TileId::Void};
    alone.art = {.sheets = job.level.map.art.sheets,
                 .layers = {{.style = {.tint = layer.style.tint}, .cells = layer.cells}},
                 .hidesDerived = Mask{alone.size(), true}};
    return {LevelArt{job.themes, alone, job.level.tileSet, 0}, alone, alone.bounds()};
}

TilesBySheet tilesOfShown(const ShownLayer& layer, const MapExport& job, LdtkWrittenTilesets& tilesets)
{
    TilesBySheet tiles;
    if (layer.painted != nullptr) {
        const CellStacks stacks = stacksOfPainted(*layer.painted, job);
        for (const Point cell : layer.cells.bounds()) {
            addTileStack(tiles, cell, stacks.underEntities(cell), tilesets);
        }
        return tiles;
    }
    for (const Point cell : layer.cells.bounds()) {
        if (const Sprite sprite = layer.cells[cell]; sprite != noSprite) {
            addTileStack(tiles, cell, std::array{DrawnSprite{sprite}}, tilesets);
        }
    }
    return tiles;
}

} // namespace

std::vector<LdtkWrittenArt> ldtkWrittenArtOf(const MapExport& job, LdtkWrittenTilesets& tilesets)
{
    const Concealment concealment = job.concealment();
    std::vector<LdtkWrittenArt> art;
    for (int derived = 0; const ShownLayer& layer : artLayersOf(job, concealment.cells())) {
        LdtkWrittenArt part{layer.name, marksOf(layer), layer.style, layer.source};
        if (layer.source == ShownLayer::Source::Derived) {
            part.name = std::string{ldtkArtLayer} + std::to_string(++derived);
        } else if (layer.painted != nullptr) {
            part.marks[std::string{artProperties::name}] = layer.name;
            part.marks[std::string{artProperties::locked}] = layer.painted->isLocked;
        }
        TilesBySheet parts = tilesOfShown(layer, job, tilesets);
        if (parts.empty()) {
            art.push_back(part);
        }
        for (auto& [sheet, tiles] : parts) {
            art.emplace_back(part).tiles = std::move(tiles);
        }
    }
    return art;
}

} // namespace mattock
