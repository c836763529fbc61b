#pragma once

#include "generators/learn/wave/wave.h"

#include <functional>

namespace mattock {

/// Told of the tiles after each step, in which nothing changed outside `changed`. Now and then that is
/// empty. It may throw to stop the work.
using ImitationStep = std::function<void(const Grid<TileId>& tiles, Rect changed, std::string_view caption)>;

/// Fills all that is not fixed with the `patterns` of the `examples`, and cannot fail. All floor is joined,
/// the fixed floor too, except where fixed cells are in the way.
Grid<TileId> imitate(std::span<const Example> examples, const Patterns& patterns, const Likeness& start,
                     Care care, const Rng& rng, const ImitationStep& step);

} // namespace mattock
