#include "model/art/cell_stacks.h"

#include <cmath>

namespace mattock {

namespace {

/// A layer that shows, ready to be read cell by cell.
struct StackedLayer {
    const ShownLayer* layer = nullptr;
    DrawnSprite style;
    /// Whether its sprites lie exactly on their cells. If not, they are looked for this far round each.
    bool fits = true;
    int overhang = 0;
};

/// Adds those sprites of a painted layer that reach into `cell`, in the order in which Tiled draws them.
void addOverhanging(std::vector<DrawnSprite>& stack, const StackedLayer& stacked, Point cell,
                    const std::vector<int>& places, const ThemeSet& themes)
{
    const ArtLayer& layer = *stacked.layer->painted;
    for (const Point from : Rect::at(cell).grown(stacked.overhang).intersected(layer.cells.bounds())) {
        if (layer.cells[from] == noSprite) {
            continue;
        }
        DrawnSprite drawn = stacked.style;
        drawn.sprite = layer.cells[from].inSheet(places[layer.cells[from].sheet()]);
        const Sheet& sheet = themes.sheetOf(drawn.sprite);
        const int side = sheet.grid.size;
        const std::optional<Sheet::Source> source = sheet.sourceOf(drawn.sprite.cell());
        const Size size = source ? drawn.sprite.turn().apply(source->pixels.size()) : Size{side, side};
        const Point corner =
            ((from - cell) * side) + Point{0, side - size.height} + sheet.grid.offset + layer.style.offset;
        if (Rect::at(corner, size).intersects({0, 0, side, side})) {
            drawn.x = static_cast<std::int16_t>(corner.x);
            drawn.y = static_cast<std::int16_t>(corner.y);
            stack.push_back(drawn);
        }
    }
}

} // namespace

std::pair<std::uint64_t, std::uint32_t> DrawnSprite::key() const
{
    const auto bitsOf = [](std::int16_t value) { return std::uint64_t{static_cast<std::uint16_t>(value)}; };
    return {sprite.bits() | (bitsOf(x) << 32U) | (bitsOf(y) << 48U),
            (std::uint32_t{opacity} << 24U) | (std::uint32_t{tint.red} << 16U)
                | (std::uint32_t{tint.green} << 8U) | tint.blue};
}

CellStacks::CellStacks(const LevelArt& art, const Map& map, Rect area, const Mask* opaque)
    : m_corner{area.corner()}, m_stacks{area.size()}
{
    const std::vector<ShownLayer> layers = art.layersIn(map, area, opaque);
    const std::vector<int> places = art.themes().placesOf(map.art.sheets);
    const bool sheetsFit =
        std::ranges::all_of(places, [&art](int place) { return art.themes().sheets()[place].fitsCells(); });
    // Up to the derived art, over it, and above the entities.
    std::array<std::vector<StackedLayer>, 3> groups;
    for (const ShownLayer& layer : layers) {
        const LayerStyle& style = layer.style;
        const bool fits = layer.painted == nullptr || (sheetsFit && style.offset == Point{});
        if (!style.isHidden) {
            groups.at(layer.source == ShownLayer::Source::Derived ? 0 : static_cast<std::size_t>(style.place))
                .push_back({&layer,
                            {.tint = style.tint,
                             .opacity = static_cast<std::uint8_t>(std::lround(style.opacity * 255))},
                            fits,
                            fits ? 0 : art.overhangOf(*layer.painted, map.art)});
        }
    }
    m_sprites.reserve(std::size_t{2} * area.size().area());
    for (std::size_t index = 0; const Point cell : area) {
        const auto add = [&](const std::vector<StackedLayer>& group) {
            for (const StackedLayer& stacked : group) {
                if (!stacked.fits) {
                    addOverhanging(m_sprites, stacked, cell, places, art.themes());
                } else if (const Sprite sprite = stacked.layer->cells.cells()[index]; sprite != noSprite) {
                    m_sprites.emplace_back(stacked.style).sprite = sprite;
                }
            }
            return static_cast<std::uint32_t>(m_sprites.size());
        };
        m_stacks.cells()[index] = {static_cast<std::uint32_t>(m_sprites.size()), add(groups[0]),
                                   add(groups[1]), add(groups[2])};
        ++index;
    }
}

std::span<const DrawnSprite> CellStacks::underEntities(Point cell) const
{
    const Stack& stack = stackAt(cell);
    return std::span{m_sprites}.subspan(stack.start, stack.above - stack.start);
}

std::span<const DrawnSprite> CellStacks::aboveEntities(Point cell) const
{
    const Stack& stack = stackAt(cell);
    return std::span{m_sprites}.subspan(stack.above, stack.end - stack.above);
}

int CellStacks::derivedCount(Point cell) const
{
    return static_cast<int>(stackAt(cell).over - stackAt(cell).start);
}

} // namespace mattock
