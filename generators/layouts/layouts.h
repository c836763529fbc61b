#pragma once

#include "generators/core/generator.h"

namespace mattock {

// Each is defined in the file of its name, and listed in `allGenerators`.
Generator accretionGenerator();
Generator bspGenerator();
Generator cavernsGenerator();
Generator cavesGenerator();
Generator chunksGenerator();
Generator corridorsGenerator();
Generator pocketsGenerator();
Generator snapGenerator();
Generator worldGenerator();

/// The range of `width` and `height` in dungeons that are dug rather than assembled.
constexpr int leastDugSide = 16;

/// A table that starts with `width` and `height`, for settings that have those fields.
template <class Settings>
ParameterTable<Settings> sizedTable(int leastSide = leastDugSide)
{
    return ParameterTable<Settings>{}
        .number("width", &Settings::width, leastSide, limits::mapSide, "Cells across")
        .number("height", &Settings::height, leastSide, limits::mapSide, "Cells down");
}

} // namespace mattock
