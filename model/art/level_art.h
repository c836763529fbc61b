#pragma once

#include "model/art/autotiler.h"
#include "model/art/theme_set.h"

namespace mattock {

/// A layer of a map as it is shown. Its sprites count their sheets in a `ThemeSet`.
struct ShownLayer {
    enum class Source { Derived, Props, Painted };

    Source source = Source::Derived;
    std::string name;
    /// A layer for shut joints is hidden.
    LayerStyle style;
    Grid<Sprite> cells;
    /// The map's own layer, if it was painted.
    const ArtLayer* painted = nullptr;
};

/// Works out all of a map's art but its entities' sprites. Every picture and every export comes from it.
class LevelArt {
public:
    /// It serves for `map`, and for what painting makes of that. `seed` shuffles the variants.
    LevelArt(ThemeSet themes, const Map& map, const TileSet& tiles, std::uint64_t seed);

    const ThemeSet& themes() const { return m_themes; }

    /// The layers of a part of the map, bottom first: those painted under the derived art, the derived ones,
    /// those painted over them, and the props. Above the entities follow what rises from the props, and the
    /// layers that were painted there. A door is open where `opaque` is given and clear.
    std::vector<ShownLayer> layersIn(const Map& map, Rect area, const Mask* opaque = nullptr) const;

    /// The derived sprites of one cell.
    CellArt derivedAt(const Map& map, Point cell, bool doorOpen = false) const;
    /// See `Autotiler::heightAt`. What is painted in place of the derived art is flat.
    int heightAt(const Map& map, Point cell) const;
    bool hasTallWalls() const { return m_tileReach > 1; }
    /// How far away a change to the map can change a cell's art.
    int reach(const MapArt& art) const;
    /// How many cells away from their own a layer's sprites may show.
    int overhangOf(const ArtLayer& layer, const MapArt& art) const;

private:
    const Autotiler& autotilerAt(const Map& map, Point cell) const;
    void addDerived(std::vector<ShownLayer>& layers, const Map& map, Rect area, const Mask* opaque) const;
    void addProps(std::vector<ShownLayer>& layers, const Map& map, Rect area) const;

    ThemeSet m_themes;
    /// By the numbers in `MapArt::themeCells`.
    std::vector<Autotiler> m_autotilers;
    int m_tileReach = 1;
    /// The longest side of any prop's picture.
    int m_propReach = 0;
    /// A level that is still being made has its entities in the order of their making.
    bool m_inStoredOrder;
};

} // namespace mattock
