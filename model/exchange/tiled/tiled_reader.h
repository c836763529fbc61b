#pragma once

#include "model/art/theme.h"
#include "model/exchange/reading/map_source.h"
#include "model/exchange/tiled/tiled_element.h"

namespace mattock {

// The layers in which Mattock writes what cells mean, as against how they look.
inline constexpr std::string_view meaningLayerName = "meaning";
inline constexpr std::string_view floorStyleLayerName = "floor styles";

FoundMap readTiledMap(const MapSource& source, const TiledElement& map);

/// A theme from a Wang set of a tileset, or of a map's tilesets. Of a tileset, `source.layer` picks the set.
/// `lender` supplies what the set does not show, such as doors and entities.
Theme readWangTheme(const MapSource& source, const TiledElement& root, const Theme& lender);

} // namespace mattock
