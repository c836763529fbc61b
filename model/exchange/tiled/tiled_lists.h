#pragma once

#include <array>
#include <string_view>

namespace mattock {

/// A list in Tiled's JSON, and the tag of its items in the XML.
struct TiledList {
    std::string_view key;
    std::string_view tag;
};

inline constexpr std::array<TiledList, 13> tiledLists{{{"properties", "property"},
                                                       {"tilesets", "tileset"},
                                                       {"layers", "layer"},
                                                       {"layers", "objectgroup"},
                                                       {"layers", "imagelayer"},
                                                       {"objects", "object"},
                                                       {"tiles", "tile"},
                                                       {"animation", "frame"},
                                                       {"chunks", "chunk"},
                                                       {"wangsets", "wangset"},
                                                       {"colors", "wangcolor"},
                                                       {"wangcolors", "wangcolor"},
                                                       {"wangtiles", "wangtile"}}};

} // namespace mattock
