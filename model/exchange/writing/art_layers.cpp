#include "model/exchange/writing/art_layers.h"

#include "model/exchange/writing/art_properties.h"
#include "model/in_order.h"
#include "model/sheets/picture_images.h"

#include <algorithm>

namespace mattock {

namespace {

/// Layers of one rank come in the order of their numbers.
std::pair<ArtPlace, int> rankOf(const ShownLayer& layer)
{
    const ArtPlace place = layer.style.place;
    if (layer.source == ShownLayer::Source::Derived) {
        return {place, 0};
    }
    return {place, (layer.source == ShownLayer::Source::Props) == (place == ArtPlace::Above) ? 1 : 2};
}

/// A band has only as many layers of derived art and of props as it needs.
void addBand(std::vector<ShownLayer>& layers, const ShownLayer& band, int firstRow, Size size)
{
    auto whole = std::ranges::find_if(layers, [&band](const ShownLayer& layer) {
        return layer.painted == band.painted && layer.name == band.name;
    });
    if (whole == layers.end()) {
        whole = layers.insert(std::ranges::upper_bound(layers, rankOf(band), {}, rankOf),
                              {band.source, band.name, band.style, Grid<Sprite>{size}, band.painted});
    }
    std::ranges::copy(band.cells.cells(), &whole->cells[{0, firstRow}]);
}

Point offsetOnMap(const ShownLayer& layer, const ThemeSet& themes, int side)
{
    const Point offset = layer.style.offset;
    int ownSide = 0;
    for (const Sprite sprite : offset == Point{} ? std::span<const Sprite>{} : layer.cells.cells()) {
        ownSide = sprite == noSprite ? ownSide : std::max(ownSide, themes.sheetOf(sprite).grid.size);
    }
    return ownSide == 0 ? offset : enlargedPixels(offset, ownSide, side);
}

} // namespace

std::vector<ShownLayer> artLayersOf(const MapExport& job, const Map& seen)
{
    constexpr int cellsInBand = 1 << 17;
    const LevelArt art{job.themes, seen, job.level.tileSet, artSeedOf(job.level)};
    const Size size = seen.size();
    const int rows = cellsInBand / size.width;
    std::vector<ShownLayer> layers;
    int firstRow = 0;
    makeInOrder(
        job.workers, (size.height + rows - 1) / rows,
        [&](int band) {
            return art.layersIn(seen, Rect{0, band * rows, size.width, rows}.intersected(seen.bounds()));
        },
        [&](const std::vector<ShownLayer>& bands) {
            for (const ShownLayer& band : bands) {
                addBand(layers, band, firstRow, size);
            }
            firstRow += rows;
        });
    for (ShownLayer& layer : layers) {
        layer.style.offset = offsetOnMap(layer, job.themes, job.spriteSize());
    }
    return layers;
}

FieldValues marksOf(const ShownLayer& layer)
{
    FieldValues marks;
    const auto markIf = [&marks](bool isSo, std::string_view name) {
        if (isSo) {
            marks[std::string{name}] = true;
        }
    };
    markIf(layer.source == ShownLayer::Source::Props, artProperties::props);
    if (const ArtLayer* own = layer.painted) {
        marks[std::string{artProperties::place}] = std::string{artPlaceNames[own->style.place]};
        markIf(true, artProperties::painted);
        markIf(own->isForShutJoints, artProperties::shutJoints);
        markIf(own->isForShutJoints && own->style.isHidden, artProperties::hidden);
    }
    return marks;
}

MapArt artBesideLayersOf(const MapExport& job)
{
    const Map& map = job.level.map;
    const MapArt& art = map.art;
    MapArt rest{.sheets = art.sheets,
                .hidesDerived = art.hidesDerived,
                .themes = art.themes,
                .themeCells = art.themeCells,
                .seed = art.seed};
    if (art.layers.empty()) {
        return rest;
    }
    const Concealment concealment = job.concealment();
    const Map& seen = concealment.cells();
    for (std::size_t number = 0; number < art.layers.size(); ++number) {
        const ArtLayer& layer = art.layers[number];
        if (layer.cells == seen.art.layers[number].cells) {
            continue;
        }
        ArtLayer doors{.name = layer.name, .cells = Grid<Sprite>{map.size()}};
        for (const Point cell : map.bounds()) {
            doors.cells[cell] = map.tiles[cell] == seen.tiles[cell] ? noSprite : layer.cells[cell];
        }
        rest.layers.push_back(std::move(doors));
    }
    return rest;
}

} // namespace mattock
