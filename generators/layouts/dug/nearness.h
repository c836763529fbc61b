#pragma once

#include "model/grid/geometry.h"

#include <vector>

namespace mattock {

/// Puts next, again and again, the plot whose centre is nearest to the one before, starting from 0,0.
void orderByNearness(std::vector<Rect>& plots, Rect map);

} // namespace mattock
