#pragma once

#include "model/content/tile_set.h"
#include "model/grid/orientation.h"
#include "model/level/entity.h"

namespace mattock {

/// Which of a theme's floors a cell shows. It changes no rule.
enum class FloorStyle : std::uint8_t { Plain = 0, Threshold = 6 };
/// The styles that rooms can have, `Plain` included.
constexpr int roomFloorStyles = 6;

/// Cells and what stands on them: what pieces and levels have in common.
struct Map {
    Grid<TileId> tiles;
    Grid<FloorStyle> floors;
    std::vector<Entity> entities;

    Map() = default;
    Map(Size size, TileId tile) : tiles{size, tile}, floors{size} {}

    bool operator==(const Map&) const = default;
    Size size() const { return tiles.size(); }
    Rect bounds() const { return tiles.bounds(); }

    /// Where the first entity of `kind` stands.
    std::optional<Point> find(EntityKind kind) const;
    int count(EntityKind kind) const;
    void sortEntities();

    Map oriented(Orientation orientation) const;
    /// A copy of `area`, with `outside` wherever that reaches past the edges.
    Map cropped(Rect area, TileId outside) const;
};

/// Where `entity`, on a map of `size`, stands once the map has been turned.
Point orientedPosition(const Entity& entity, Orientation orientation, Size size);

} // namespace mattock
