#pragma once

#include "model/content/theme.h"
#include "model/level/map.h"

#include <bitset>

namespace mattock {

/// The sprites of one cell, bottom first, padded with `Sprite::None`.
using CellArt = std::array<Sprite, Theme::mostLayers>;

/// Which of the 47 blob cases a neighbour mask shows. Bit N stands for `eightSteps[N]`.
int blobCase(unsigned joinedNeighbours);

/// Derives art from meaning: chooses the sprites that a theme shows for each cell.
/// The theme must outlive it.
class Autotiler {
public:
    /// `seed` shuffles the variants.
    Autotiler(const Theme& theme, const TileSet& tiles, std::uint64_t seed);

    CellArt artAt(const Map& map, Point cell, bool doorOpen = false) const;

private:
    struct Layer {
        const ArtLayer* art;
        std::bitset<256> joins;
    };

    int caseAt(const Layer& layer, const Map& map, Point cell, bool doorOpen) const;

    std::vector<std::vector<Layer>> m_layersByTile;
    std::bitset<256> m_walkable;
    std::uint64_t m_seed;
};

/// The animation frames for an entity, or those of its kind; empty if the theme has neither.
std::span<const Sprite> framesOf(const Theme& theme, std::string_view kind, std::string_view type = {});

inline std::span<const Sprite> framesOf(const Theme& theme, const Entity& entity)
{
    return framesOf(theme, entityKindNames[entity.kind], entity.type);
}

} // namespace mattock
