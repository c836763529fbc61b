#include "generators/dressing/dressed_art.h"

#include "generators/passes/art_merging.h"

namespace mattock {

namespace {

auto findLayerOf(const DressingRule& rule, std::vector<ArtLayer>& layers)
{
    return std::ranges::find_if(layers, [&rule](const ArtLayer& layer) {
        return layer.style.place == rule.place && layer.name == rule.layer;
    });
}

} // namespace

DressedArt::DressedArt(const Dressing& dressing, const Mask& spared, const RuleMatcher& matcher)
    : m_spared{spared}, m_matcher{matcher}, m_art{.sheets = dressing.sheets}
{
    // In the order of the rules, whichever of them come to put anything.
    std::vector<ArtLayer>& layers = m_art.layers;
    for (const DressingRule& rule : dressing.rules) {
        if (findLayerOf(rule, layers) == layers.end()) {
            const auto above = std::ranges::find_if(
                layers, [&rule](const ArtLayer& layer) { return layer.style.place > rule.place; });
            layers.insert(above, ArtLayer{.name = rule.layer, .style = {.place = rule.place}});
        }
    }
}

std::optional<Rect> DressedArt::put(const DressingRule& rule, const Grid<Sprite>& picture, Point at,
                                    Orientation turn)
{
    Grid<Sprite>& cells = cellsOf(rule);
    const Placement placement{turn, {1, 1}, at};
    // While it is hidden, a secret door shows the art of the wall beside it. Only a trim may be seen twice.
    const bool isTrim = rule.chance == 100 && rule.spacing == 0 && picture.size().area() == 1;
    const auto fits = [&](Point part) {
        const Point cell = placement(part);
        return picture[part] == noSprite
               || (cells.contains(cell) && cells[cell] == noSprite && !m_spared[cell]
                   && !m_matcher.isSecretDoor(cell) && (isTrim || !m_matcher.isBesideSecretDoor(cell)));
    };
    if (!std::ranges::all_of(picture.bounds(), fits)) {
        return std::nullopt;
    }
    Rect spanned;
    for (const Point part : picture.bounds()) {
        if (picture[part] != noSprite) {
            const Point cell = m_dressed.emplace_back(placement(part));
            cells[cell] = picture[part].turned(turn);
            spanned = spanned.united(Rect::at(cell));
        }
    }
    return spanned.empty() ? std::nullopt : std::optional{spanned};
}

void DressedArt::mergeInto(Map& map)
{
    std::erase_if(m_art.layers, [](const ArtLayer& layer) { return layer.cells.empty(); });
    mergeArtLayers(map, m_art, {}, m_dressed);
}

Grid<Sprite>& DressedArt::cellsOf(const DressingRule& rule)
{
    Grid<Sprite>& cells = findLayerOf(rule, m_art.layers)->cells;
    if (cells.empty()) {
        cells = Grid<Sprite>{m_spared.size()};
    }
    return cells;
}

} // namespace mattock
