#pragma once

#include "model/art/theme.h"
#include "model/art/wall_relief.h"
#include "model/map/map.h"

namespace mattock {

/// The sprites of one cell, bottom first, padded with `noSprite`.
using CellArt = std::array<Sprite, Theme::mostLayers>;

/// Which of the 47 blob cases a neighbour mask shows. Bit N stands for `eightSteps[N]`.
int blobCase(unsigned joinedNeighbours);

/// The neighbour mask of each blob case.
const std::array<std::uint8_t, caseCount(ArtRule::Blob)>& blobMasks();

/// Derives art from meaning: chooses the sprites that a theme shows for each cell.
/// The theme must outlive it.
class Autotiler {
public:
    /// `seed` shuffles the variants.
    Autotiler(const Theme& theme, const TileSet& tiles, std::uint64_t seed);

    CellArt artAt(const Map& map, Point cell, bool doorOpen = false) const;
    /// For a cell that shows the upper part of a tall wall, how far below it the wall's foot lies; else 0.
    int heightAt(const Map& map, Point cell) const;
    /// How far away a change of tile can change a cell's art.
    int reach() const { return m_reach; }

private:
    struct Layer {
        const DerivedLayer* art;
        TileMask joins;
    };

    struct TileLayers {
        std::vector<Layer> layers;
        /// For each tile, bit N is set if layer N joins it.
        std::array<std::uint8_t, std::tuple_size_v<TileMask>> joiningLayers{};

        /// Byte N holds the layers that join the cell at `eightSteps[N]`. All join the outside.
        std::uint64_t joinsRound(const Grid<TileId>& tiles, Point cell) const;
    };

    /// The lifted layer that a tile draws or, for one without art such as void, that it makes room for.
    const Layer* topOf(TileId tile) const;
    int doorCaseAt(const Map& map, Point cell, bool doorOpen) const;

    std::vector<TileLayers> m_layersByTile;
    TileMask m_walkable{};
    int m_reach = 1;
    std::uint64_t m_seed;
};

/// The animation frames for an entity, or those of its kind; empty if the theme has neither.
std::span<const Sprite> framesOf(const Theme& theme, std::string_view kind, std::string_view type = {});

inline std::span<const Sprite> framesOf(const Theme& theme, const Entity& entity)
{
    return framesOf(theme, entity.kind->name, entity.type);
}

} // namespace mattock
