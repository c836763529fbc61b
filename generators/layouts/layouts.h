#pragma once

#include "generators/core/pass.h"

namespace mattock {

// The passes that begin a map. Each is defined in the file of its name.
Pass accretionPass();
Pass bspPass();
Pass cavernsPass();
Pass cavesPass();
Pass chunksPass();
Pass corridorsPass();
Pass mazePass();
Pass pocketsPass();
Pass snapPass();
Pass walkPass();
Pass worldPass();

inline constexpr std::string_view landGenerator = "world";
/// How many dungeon sites `worldPass` places.
inline constexpr std::string_view sitesParameter = "sites";

/// The range of `width` and `height` in dungeons that are dug rather than assembled.
constexpr int leastDugSide = 16;

/// The least that such a layout can be asked for in a list.
constexpr int leastInlaidSide = 8;

/// A table that starts with `width` and `height`, for settings that have those fields.
template <class Settings>
ParameterTable<Settings> sizedTable(int leastSide = leastDugSide)
{
    return ParameterTable<Settings>{}
        .number("width", &Settings::width, leastSide, limits::mapSide, "Cells across")
        .scaledAs(Scaling::Side)
        .number("height", &Settings::height, leastSide, limits::mapSide, "Cells down")
        .scaledAs(Scaling::Side);
}

} // namespace mattock
