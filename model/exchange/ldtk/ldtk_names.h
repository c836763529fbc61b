#pragma once

#include "model/grid/orientation.h"

#include <cstdint>
#include <string_view>

namespace mattock {

// The layers in which Mattock writes what cells mean. Their values are the numbers of tiles and floor styles.
inline constexpr std::string_view ldtkMeaningLayer = "Meaning";
inline constexpr std::string_view ldtkFloorStyleLayer = "Floor_styles";
/// Goes before the number of each layer of sprites.
inline constexpr std::string_view ldtkArtLayer = "Art_";
/// The field from which LDtk takes an entity's picture.
inline constexpr std::string_view ldtkSpriteField = "mattock_sprite";

/// What a tile counts as in `ArtDigests`.
constexpr std::uint32_t ldtkDigestNumber(int id, Orientation flips)
{
    return static_cast<std::uint32_t>(((id + 1) * Orientation::count) + flips.code);
}

} // namespace mattock
