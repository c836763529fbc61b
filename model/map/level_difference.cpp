#include "model/map/level_difference.h"

#include "model/collections.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace mattock {

namespace {

/// The value as a file spells it. A pinned level is read without the content, and so holds no more than that.
FieldValue asSpelt(const FieldValue& value)
{
    return std::visit(
        Overloaded{[](int number) -> FieldValue { return static_cast<double>(number); },
                   [](Color color) -> FieldValue { return color.text(); },
                   [](Point cell) -> FieldValue { return listOf(std::vector{1.0 * cell.x, 1.0 * cell.y}); },
                   [](const EntityRef& reference) -> FieldValue { return reference.id; },
                   [](const FieldList& list) -> FieldValue {
                       return transformed(
                           list, [](const FieldItem& item) { return FieldItem{asSpelt(item.value)}; });
                   },
                   [](const auto& plain) -> FieldValue { return plain; }},
        value);
}

FieldValues valuesAsSpelt(FieldValues values)
{
    for (auto& [name, value] : values) {
        value = asSpelt(value);
    }
    return values;
}

/// A kind of the designer's own equals the unknown one of its name.
std::map<Point, std::vector<Entity>> entitiesByCell(const Map& map)
{
    std::map<Point, std::vector<Entity>> byCell;
    for (const Entity& entity : map.entities) {
        byCell[entity.at].emplace_back(entity).fields = valuesAsSpelt(entity.fields);
    }
    return byCell;
}

/// The fields of all but entities, each at a cell of its owner.
std::map<Point, std::vector<FieldValues>> otherFieldsByCell(const Level& level)
{
    std::map<Point, std::vector<FieldValues>> byCell;
    const auto add = [&byCell](Point cell, const FieldValues& values) {
        if (!values.empty()) {
            byCell[cell].push_back(valuesAsSpelt(values));
        }
    };
    for (const NamedRegion& region : level.map.regions) {
        add(region.bounds.corner(), region.fields);
    }
    for (const Room& room : level.rooms) {
        add(room.inside.value_or(room.bounds.centre()), room.fields);
    }
    for (const UsedJoint& joint : level.joints) {
        add(joint.cells.corner(), joint.fields);
    }
    return byCell;
}

/// The order within a cell depends on the kinds' layers, which are no part of a level.
template <class ByCell>
void addDiffering(ByCell old, const ByCell& now, std::vector<Point>& changed)
{
    for (const auto& [cell, things] : now) {
        if (const auto there = old.extract(cell);
            there.empty() || !std::ranges::is_permutation(there.mapped(), things)) {
            changed.push_back(cell);
        }
    }
    for (const auto& [cell, things] : old) {
        changed.push_back(cell);
    }
}

/// All that a level's art shows at a cell, whatever its layers are called and however its sheets are counted.
struct CellLook {
    std::string_view theme;
    bool hidesDerived = false;
    std::vector<std::tuple<const SheetName&, Sprite, const LayerStyle&>> sprites;

    bool operator==(const CellLook&) const = default;
};

CellLook lookAt(const MapArt& art, Point cell)
{
    CellLook look{.hidesDerived = art.hidesDerivedAt(cell)};
    if (const int theme = art.themeCells.valueOr(cell, 0); theme > 0) {
        look.theme = art.themes[theme - 1];
    }
    for (const ArtLayer& layer : art.layers) {
        if (const Sprite sprite = layer.cells.valueOr(cell, noSprite);
            sprite != noSprite && !layer.style.isHidden) {
            look.sprites.emplace_back(art.sheets[sprite.sheet()], sprite.inSheet(0), layer.style);
        }
    }
    return look;
}

} // namespace

std::vector<Point> changedCells(const Level& before, const Level& after)
{
    const auto sameTile =
        transformed(before.tileSet.all(), [&](const Tile& tile) { return after.tileSet.find(tile.name); });
    const bool hasSameArt = before.map.art == after.map.art;
    std::vector<Point> changed;
    for (const Point cell : before.map.bounds().united(after.map.bounds())) {
        const auto was = static_cast<std::size_t>(before.map.tiles.valueOr(cell, TileId::Void));
        if (sameTile[was] != after.map.tiles.valueOr(cell, TileId::Void)
            || before.map.floors.valueOr(cell, FloorStyle::Plain)
                   != after.map.floors.valueOr(cell, FloorStyle::Plain)
            || (!hasSameArt && lookAt(before.map.art, cell) != lookAt(after.map.art, cell))) {
            changed.push_back(cell);
        }
    }
    addDiffering(entitiesByCell(before.map), entitiesByCell(after.map), changed);
    addDiffering(otherFieldsByCell(before), otherFieldsByCell(after), changed);
    std::ranges::sort(changed);
    changed.erase(std::ranges::unique(changed).begin(), changed.end());
    return changed;
}

} // namespace mattock
