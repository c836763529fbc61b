#pragma once

#include "model/grid/orientation.h"
#include "model/map/entity.h"
#include "model/map/map_art.h"
#include "model/map/tile_set.h"

namespace mattock {

/// Which of a theme's floors a cell shows. It changes no rule.
enum class FloorStyle : std::uint8_t { Plain = 0, Threshold = 6 };
/// The styles that rooms can have, `Plain` included.
constexpr int roomFloorStyles = 6;

/// What generators scatter, and a piece or a region can keep out.
enum class Scattered { Decor, Lights, Monsters, Treasure, Kinds };

inline constexpr EnumNames<Scattered, 5> scatteredNames{{"decor", "lights", "monsters", "treasure", "kinds"}};

/// A block of cells that a game knows by name, such as an ambush or an arena.
struct NamedRegion {
    std::string name;
    Rect bounds;
    FieldValues fields;
    std::vector<Scattered> noScatter;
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
    MapArt art;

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
    /// A copy of `area`, with `outside` wherever that reaches past the edges. Regions are cut to fit, and
    /// points keep to their cells, even those left outside.
    Map cropped(Rect area, TileId outside) const;
};

/// `cells`, less those that a solid entity covers.
Mask withoutSolids(Mask cells, const std::vector<Entity>& entities);

/// Each once, in the order of their numbers.
std::vector<TileId> tilesUsedIn(const Map& map);
/// Whether any floor is other than plain.
bool hasFloorStyles(const Map& map);

/// Where `area`, on a map of `size`, lies once the map has been turned.
Rect orientedArea(Rect area, Orientation orientation, Size size);
/// Turns what lies on a map of `size`, and then moves it by `offset`. Points and facings go along.
struct Placement {
    Orientation orientation;
    Size size;
    Point offset;

    static Placement moving(Point by) { return {.offset = by}; }

    Point operator()(Point cell) const { return orientation.apply(cell, size) + offset; }
    Rect operator()(Rect area) const { return orientedArea(area, orientation, size).moved(offset); }

    void applyTo(FieldValues& values) const;
    void applyTo(Entity& entity) const;
    void applyTo(NamedRegion& region) const;
};

} // namespace mattock
