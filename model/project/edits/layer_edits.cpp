#include "model/project/edits/layer_edits.h"

#include "model/grid/flood.h"
#include "model/limits.h"

#include <utility>

namespace mattock {

namespace {

bool hasSprites(const ArtLayer& layer)
{
    return std::ranges::any_of(layer.cells.cells(), [](Sprite sprite) { return sprite != noSprite; });
}

bool isLackedBy(const MapArt& art, const ArtLayer& layer)
{
    return findNamed(art.layers, layer.name) == nullptr && hasSprites(layer);
}

int countLayersUpTo(const MapArt& art, ArtPlace place)
{
    return static_cast<int>(std::ranges::count_if(
        art.layers, [place](const ArtLayer& layer) { return layer.style.place <= place; }));
}

/// For each of its sheets.
std::vector<Flag> sheetsInUse(const MapArt& art)
{
    std::vector<Flag> used(art.sheets.size());
    std::size_t unseen = used.size();
    for (const ArtLayer& layer : art.layers) {
        for (const Sprite sprite : layer.cells.cells()) {
            if (sprite != noSprite && !std::exchange(used[sprite.sheet()], true) && --unseen == 0) {
                return used;
            }
        }
    }
    return used;
}

} // namespace

int roomForLayers(const Map& map)
{
    const std::uint64_t readable = limits::unpackedBytes / sizeof(Sprite) / std::max(1, map.size().area());
    return static_cast<int>(std::min<std::uint64_t>(limits::artLayers, readable)) - countOf(map.art.layers);
}

int heightOfLayer(const MapArt& art, const ArtLayer& layer)
{
    return static_cast<int>(&layer - art.layers.data()) + static_cast<int>(layer.style.place);
}

std::string insertLayer(MapArt& art, ArtLayer layer, int height)
{
    height = std::clamp(height, 0, countOf(art.layers) + 2);
    layer.style.place = ArtPlace::Above;
    if (height <= countLayersUpTo(art, ArtPlace::Under)) {
        layer.style.place = ArtPlace::Under;
    } else if (height <= countLayersUpTo(art, ArtPlace::Over) + 1) {
        layer.style.place = ArtPlace::Over;
    }
    layer.name = Numbering{}.freeName(
        layer.name, [&art](const std::string& tried) { return findNamed(art.layers, tried) != nullptr; });
    const int index = height - static_cast<int>(layer.style.place);
    return art.layers.insert(art.layers.begin() + index, std::move(layer))->name;
}

ArtLayer takeLayer(MapArt& art, std::string_view name)
{
    const auto found = std::ranges::find(art.layers, name, &ArtLayer::name);
    ArtLayer layer = std::move(*found);
    art.layers.erase(found);
    return layer;
}

bool lacksLayersOf(const Map& map, const MapArt& source)
{
    return roomForLayers(map) > 0 && std::ranges::any_of(source.layers, [&map](const ArtLayer& layer) {
               return isLackedBy(map.art, layer);
           });
}

void addLayersOf(Map& map, const MapArt& source)
{
    std::vector<ArtLayer>& layers = map.art.layers;
    for (auto layer = source.layers.begin(); layer != source.layers.end(); ++layer) {
        if (roomForLayers(map) <= 0 || !isLackedBy(map.art, *layer)) {
            continue;
        }
        const auto goesAbove = [&](const ArtLayer& other) {
            return other.style.place > layer->style.place
                   || (other.style.place == layer->style.place
                       && std::ranges::find(layer, source.layers.end(), other.name, &ArtLayer::name)
                              != source.layers.end());
        };
        layers.insert(std::ranges::find_if(layers, goesAbove), {.name = layer->name,
                                                                .style = layer->style,
                                                                .cells = Grid<Sprite>{map.size()},
                                                                .isForShutJoints = layer->isForShutJoints});
    }
}

bool hasUnusedSheets(const MapArt& art)
{
    return !std::ranges::all_of(sheetsInUse(art), std::identity{});
}

void dropUnusedSheets(MapArt& art)
{
    const std::vector<Flag> used = sheetsInUse(art);
    std::vector<SheetName> kept;
    std::vector<int> places(used.size());
    for (std::size_t sheet = 0; sheet < used.size(); ++sheet) {
        places[sheet] = used[sheet] ? enlistSheet(kept, art.sheets[sheet]) : 0;
    }
    if (kept == art.sheets) {
        return;
    }
    art.sheets = std::move(kept);
    for (ArtLayer& layer : art.layers) {
        for (Sprite& sprite : layer.cells.cells()) {
            sprite = sprite == noSprite ? sprite : sprite.inSheet(places[sprite.sheet()]);
        }
    }
}

Rect spriteArea(const MapArt& art)
{
    Rect area;
    for (const ArtLayer& layer : art.layers) {
        for (const Point cell : layer.cells.bounds()) {
            if (layer.cells[cell] != noSprite) {
                area = area.united(Rect::at(cell));
            }
        }
    }
    return area;
}

std::vector<Point> regionAt(const ArtLayer& layer, Point origin)
{
    Mask met{layer.cells.size()};
    return flood(met.bounds(), origin, [&](Point cell) {
        return layer.cells[cell] == layer.cells[origin] && !std::exchange(met[cell], true);
    });
}

Stamp stampOfSprites(std::vector<SheetName> sheets, Grid<Sprite> sprites)
{
    Stamp stamp{.map = Map{sprites.size(), TileId::Void}, .isSprites = true};
    stamp.map.art.sheets = std::move(sheets);
    stamp.map.art.layers.push_back({.cells = std::move(sprites)});
    return stamp;
}

bool holdsOnlySprites(const Map& map)
{
    return map.art.layers.size() == 1 && map.entities.empty() && map.chances.empty() && map.regions.empty()
           && tilesUsedIn(map) == std::vector{TileId::Void};
}

Stamp liftedSprites(const MapArt& art, const ArtLayer& layer, const CellSet& cells)
{
    Grid<Sprite> sprites{cells.bounds().size()};
    for (const Point cell : cells.cells()) {
        sprites[cell - cells.bounds().corner()] = layer.cells.valueOr(cell, noSprite);
    }
    Stamp stamp = stampOfSprites(art.sheets, std::move(sprites));
    stamp.aimAt(layer);
    dropUnusedSheets(stamp.map.art);
    return stamp;
}

void clearSprites(PaintEdit& edit, const MapArt& art, const ArtLayer& layer, const CellSet& cells)
{
    const auto index = static_cast<int>(&layer - art.layers.data());
    for (const Point cell : cells.cells()) {
        if (const Sprite sprite = layer.cells.valueOr(cell, noSprite); sprite != noSprite) {
            edit.sprites.push_back({index, cell, sprite, noSprite});
        }
    }
}

void carryHiddenDerived(MapArt& art, const CellSet& from, const Stamp& moved, const CellSet& to)
{
    Mask& hidden = art.hidesDerived;
    for (const Point cell : from.within(hidden.bounds()).cells()) {
        hidden[cell] = false;
    }
    for (const Point cell : to.within(hidden.bounds()).cells()) {
        if (const Point source = cell - moved.corner; moved.paintsTileAt(source)) {
            hidden[cell] = moved.map.art.hidesDerivedAt(source);
        }
    }
    if (std::ranges::none_of(hidden.cells(), std::identity{})) {
        hidden = {};
    }
}

} // namespace mattock
