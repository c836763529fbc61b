#include "model/art/level_art.h"

#include "model/art/entity_art.h"
#include "model/collections.h"
#include "model/limits.h"

#include <fmt/format.h>

namespace mattock {

namespace {

/// Puts a sprite in the lowest of `layers` that is above all else in its cell.
void stackSprite(std::vector<Grid<Sprite>>& layers, Size size, Point cell, Sprite sprite)
{
    const auto free =
        std::ranges::find(layers, noSprite, [cell](const Grid<Sprite>& layer) { return layer[cell]; });
    (free != layers.end() ? *free : layers.emplace_back(size))[cell] = sprite;
}

void addNumbered(std::vector<ShownLayer>& layers, std::vector<Grid<Sprite>> grids, ShownLayer::Source source,
                 std::string_view name, ArtPlace place)
{
    for (int number = 0; Grid<Sprite> & cells : grids) {
        layers.push_back({source, fmt::format("{} {}", name, ++number), {.place = place}, std::move(cells)});
    }
}

/// Those of `area` in which lies something that a player must be able to see, even behind a prop.
Mask cellsWithThings(std::span<const Entity> entities, Rect area)
{
    Mask cells{area.size()};
    for (const Entity& entity : entities) {
        const EntityKind& kind = entity.kind;
        if (area.contains(entity.at) && !kind->isCustom && !kind->isEditorMark && kind != kinds::decor
            && kind != kinds::light) {
            cells[entity.at - area.corner()] = true;
        }
    }
    return cells;
}

} // namespace

LevelArt::LevelArt(ThemeSet themes, const Map& map, const TileSet& tiles, std::uint64_t seed)
    : m_themes{std::move(themes)}, m_inStoredOrder{std::ranges::is_sorted(map.entities, {}, &Entity::at)}
{
    m_autotilers.emplace_back(m_themes.main(), tiles, seed);
    for (const std::string& name : map.art.themes) {
        m_autotilers.emplace_back(m_themes.named(name), tiles, seed);
    }
    for (const Autotiler& autotiler : m_autotilers) {
        m_tileReach = std::max(m_tileReach, autotiler.reach());
    }
    for (const Theme& theme : m_themes.all()) {
        for (const auto& [kind, picture] : theme.props) {
            m_propReach = std::max({m_propReach, picture.width(), picture.height()});
        }
    }
}

const Autotiler& LevelArt::autotilerAt(const Map& map, Point cell) const
{
    return m_autotilers[map.art.themeCells.valueOr(cell, 0)];
}

CellArt LevelArt::derivedAt(const Map& map, Point cell, bool doorOpen) const
{
    return map.art.hidesDerivedAt(cell) ? CellArt{} : autotilerAt(map, cell).artAt(map, cell, doorOpen);
}

int LevelArt::heightAt(const Map& map, Point cell) const
{
    return map.art.hidesDerivedAt(cell) ? 0 : autotilerAt(map, cell).heightAt(map, cell);
}

int LevelArt::overhangOf(const ArtLayer& layer, const MapArt& art) const
{
    int cells = 0;
    for (const int place : m_themes.placesOf(art.sheets)) {
        const Sheet& sheet = m_themes.sheets()[place];
        int longest = std::max(sheet.grid.spriteSize().width, sheet.grid.spriteSize().height);
        for (const auto& [number, image] : sheet.collection) {
            longest = std::max({longest, image.size.width, image.size.height});
        }
        const int pixels =
            std::max(0, longest - sheet.grid.size) + kingLength(sheet.grid.offset + layer.style.offset);
        cells = std::max(cells, (pixels + sheet.grid.size - 1) / sheet.grid.size);
    }
    return cells;
}

int LevelArt::reach(const MapArt& art) const
{
    int cells = std::max(m_tileReach, m_propReach);
    for (const ArtLayer& layer : art.layers) {
        cells = std::max(cells, overhangOf(layer, art));
    }
    return cells;
}

void LevelArt::addDerived(std::vector<ShownLayer>& layers, const Map& map, Rect area,
                          const Mask* opaque) const
{
    std::vector<Grid<Sprite>> grids;
    for (std::size_t index = 0; const Point cell : area) {
        const CellArt art = derivedAt(map, cell, opaque != nullptr && !(*opaque)[cell]);
        for (std::size_t layer = 0; layer < art.size() && art[layer] != noSprite; ++layer) {
            (layer < grids.size() ? grids[layer] : grids.emplace_back(area.size())).cells()[index] =
                art[layer];
        }
        ++index;
    }
    addNumbered(layers, std::move(grids), ShownLayer::Source::Derived, "art", ArtPlace::Over);
}

void LevelArt::addProps(std::vector<ShownLayer>& layers, const Map& map, Rect area) const
{
    std::span entities{map.entities};
    if (m_inStoredOrder) {
        const auto firstInRow = [entities](int row) {
            return std::ranges::lower_bound(entities, row, {},
                                            [](const Entity& entity) { return entity.at.y; });
        };
        entities = {firstInRow(area.y - limits::kindSide), firstInRow(area.bottom() + m_propReach)};
    }
    const Mask holdsThing = cellsWithThings(entities, area);
    std::vector<Grid<Sprite>> feet;
    std::vector<Grid<Sprite>> tops;
    for (const Entity& entity : entities) {
        const std::optional<PropPicture> picture =
            entity.kind->isCustom && entity.footprint().grown(m_propReach).intersects(area)
                ? propPictureOf(entity, map.art, m_themes)
                : std::nullopt;
        if (!picture) {
            continue;
        }
        for (const Point cell : Rect::at(picture->corner, picture->cells.size()).intersected(area)) {
            if (const Sprite sprite = picture->cells[cell - picture->corner]; sprite != noSprite) {
                const Point own = cell - area.corner();
                stackSprite(cell.y < entity.at.y && !holdsThing[own] ? tops : feet, area.size(), own, sprite);
            }
        }
    }
    addNumbered(layers, std::move(feet), ShownLayer::Source::Props, "props", ArtPlace::Over);
    addNumbered(layers, std::move(tops), ShownLayer::Source::Props, "prop tops", ArtPlace::Above);
}

std::vector<ShownLayer> LevelArt::layersIn(const Map& map, Rect area, const Mask* opaque) const
{
    std::vector<ShownLayer> layers;
    const std::vector<int> places = m_themes.placesOf(map.art.sheets);
    const auto addPainted = [&](ArtPlace place) {
        for (const ArtLayer& layer : map.art.layers) {
            if (layer.style.place != place) {
                continue;
            }
            ShownLayer& shown = layers.emplace_back(ShownLayer{
                ShownLayer::Source::Painted, layer.name, layer.style, layer.cells.cropped(area), &layer});
            shown.style.isHidden = layer.style.isHidden || layer.isForShutJoints;
            for (Sprite& sprite : shown.cells.cells()) {
                sprite = sprite == noSprite ? sprite : sprite.inSheet(places[sprite.sheet()]);
            }
        }
    };
    addPainted(ArtPlace::Under);
    addDerived(layers, map, area, opaque);
    addPainted(ArtPlace::Over);
    if (m_propReach > 0) {
        addProps(layers, map, area);
    }
    addPainted(ArtPlace::Above);
    return layers;
}

} // namespace mattock
