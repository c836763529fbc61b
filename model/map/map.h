#pragma once

#include "model/grid/orientation.h"
#include "model/map/entity.h"
#include "model/map/tile_set.h"

namespace mattock {

/// Which of a theme's floors a cell shows. It changes no rule.
enum class FloorStyle : std::uint8_t { Plain = 0, Threshold = 6 };
/// The styles that rooms can have, `Plain` included.
constexpr int roomFloorStyles = 6;

/// A block of cells that a game knows by name, such as an ambush or an arena.
struct NamedRegion {
    std::string name;
    Rect bounds;
    FieldValues fields;
    UnknownFields unknown;

    bool operator==(const NamedRegion&) const = default;
};

/// Cells and what stands on them: what pieces and levels have in common.
struct Map {
    Grid<TileId> tiles;
    Grid<FloorStyle> floors;
    std::vector<Entity> entities;
    /// In reading order, one to a cell. `tiles` holds each one's usual tile. A finished level has none.
    std::vector<ChanceCell> chances;
    /// They lie on the map, and may overlap or share a name.
    std::vector<NamedRegion> regions;
    /// The custom fields of the piece, or of the hand-made level, as a whole.
    FieldValues fields;

    Map() = default;
    Map(Size size, TileId tile) : tiles{size, tile}, floors{size} {}

    bool operator==(const Map&) const = default;
    Size size() const { return tiles.size(); }
    Rect bounds() const { return tiles.bounds(); }

    /// Where the first entity of `kind` stands.
    std::optional<Point> find(const EntityKind& kind) const;
    int count(const EntityKind& kind) const;
    void sortEntities();

    /// Null where the cell is certain.
    const Chance* chanceAt(Point cell) const;
    /// Leaves a cell to chance. Quickest in reading order.
    void setChance(Point cell, Chance chance);

    Map oriented(Orientation orientation) const;
    /// A copy of `area`, with `outside` wherever that reaches past the edges. Regions are cut to fit.
    Map cropped(Rect area, TileId outside) const;
};

/// Each once, in the order of their numbers.
std::vector<TileId> tilesUsedIn(const Map& map);
/// Whether any floor is other than plain.
bool hasFloorStyles(const Map& map);

/// Where `area`, on a map of `size`, lies once the map has been turned.
Rect orientedArea(Rect area, Orientation orientation, Size size);
/// Where `entity`, on a map of `size`, stands once the map has been turned.
Point orientedPosition(const Entity& entity, Orientation orientation, Size size);

} // namespace mattock
