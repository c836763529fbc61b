#include "generators/passes/art_merging.h"

#include "model/collections.h"
#include "model/limits.h"
#include "model/problems/problem.h"
#include "model/project/numbering.h"

#include <fmt/format.h>

namespace mattock {

namespace {

/// The place of the map's layer for `layer`, which is `lowest` or higher.
int levelLayerFor(Map& map, const ArtLayer& layer, int lowest)
{
    // Past so many, rooms that name their layers differently share them.
    constexpr int mostKeptApart = 32;
    std::vector<ArtLayer>& layers = map.art.layers;
    const auto suits = [&](const ArtLayer& other) {
        return other.style == layer.style
               && (other.name == layer.name || other.name.starts_with(layer.name + '-')
                   || countOf(layers) >= mostKeptApart);
    };
    auto found = std::find_if(layers.begin() + lowest, layers.end(), [&](const ArtLayer& other) {
        return other.name == layer.name && suits(other);
    });
    found = found != layers.end() ? found : std::find_if(layers.begin() + lowest, layers.end(), suits);
    if (found == layers.end()) {
        if (countOf(layers) == limits::artLayers) {
            throw Failure{"too-large",
                          fmt::format("the level would have more than {} art layers", limits::artLayers)};
        }
        std::string name = Numbering{}.freeName(
            layer.name, [&layers](const std::string& tried) { return findNamed(layers, tried) != nullptr; });
        const auto place =
            std::find_if(layers.begin() + lowest, layers.end(),
                         [&layer](const ArtLayer& other) { return other.style.place >= layer.style.place; });
        found = layers.insert(place, {.name = std::move(name),
                                      .style = layer.style,
                                      .cells = Grid<Sprite>{map.size()},
                                      .unknown = layer.unknown});
    }
    return static_cast<int>(found - layers.begin());
}

} // namespace

bool showsPaintedArt(const MapArt& art, Point cell)
{
    return art.hidesDerivedAt(cell) || std::ranges::any_of(art.layers, [cell](const ArtLayer& layer) {
               return layer.cells[cell] != noSprite && !layer.style.isHidden && !layer.isForShutJoints;
           });
}

void mergeArtLayers(Map& map, const MapArt& art, Point corner, std::span<const Point> cells)
{
    std::vector<std::optional<int>> sheets(art.sheets.size());
    int lowest = 0;
    for (const ArtLayer& layer : art.layers) {
        if (std::ranges::all_of(cells, [&](Point cell) { return layer.cells[cell - corner] == noSprite; })) {
            continue;
        }
        const int place = levelLayerFor(map, layer, lowest);
        for (const Point cell : cells) {
            if (const Sprite sprite = layer.cells[cell - corner]; sprite != noSprite) {
                std::optional<int>& sheet = sheets[sprite.sheet()];
                sheet = sheet ? *sheet : enlistSheet(map.art.sheets, art.sheets[sprite.sheet()]);
                map.art.layers[place].cells[cell] = sprite.inSheet(*sheet);
            }
        }
        lowest = place + 1;
    }
}

} // namespace mattock
