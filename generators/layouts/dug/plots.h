#pragma once

#include "generators/core/draft.h"

namespace mattock {

/// How many plots to find and how large, for `scatterPlots`.
struct PlotRequest {
    int least = 2;
    int wanted = 2;
    int minSide = 3;
    int maxSide = 3;
};

/// Random rectangles of rock, none touching another, in an order that keeps each near the one before.
/// They shrink towards `minSide` if that is what it takes to fit `least`; a `Failure` if even that fails.
std::vector<Rect> scatterPlots(const Draft& draft, PlotRequest request, std::string_view noun, Rng& rng);

} // namespace mattock
