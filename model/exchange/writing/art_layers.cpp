#include "model/exchange/writing/art_layers.h"

#include "model/art/autotiler.h"
#include "model/in_order.h"

#include <algorithm>

namespace mattock {

std::vector<Grid<std::uint16_t>> artLayersOf(const MapExport& job)
{
    constexpr int cellsInBand = 1 << 17;
    const Concealment concealment = job.concealment();
    const Map& map = concealment.cells();
    const Autotiler autotiler{job.themes.main(), job.level.tileSet, artSeedOf(job.level)};
    std::vector layers(Theme::mostLayers, Grid<std::uint16_t>{map.size()});
    const int rows = cellsInBand / map.size().width;
    // Each band fills rows of its own, and says how many layers it has used.
    const auto fillBand = [&](int band) {
        std::size_t depth = 1;
        for (const Point cell : Rect{0, band * rows, map.size().width, rows}.intersected(map.bounds())) {
            const CellArt art = autotiler.artAt(map, cell);
            for (std::size_t layer = 0; layer < art.size() && art[layer] != noSprite; ++layer) {
                layers[layer][cell] = job.themes.main().sheets.front().numberOf(art[layer].cell()) + 1;
                depth = std::max(depth, layer + 1);
            }
        }
        return depth;
    };
    std::size_t used = 1;
    makeInOrder(job.workers, (map.size().height + rows - 1) / rows, fillBand,
                [&used](std::size_t depth) { used = std::max(used, depth); });
    layers.resize(used);
    return layers;
}

} // namespace mattock
