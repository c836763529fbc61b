#pragma once

#include "model/art/theme_recipe.h"

// The slots of `PickForm::Block`. Bit N of a mask stands for a joined neighbour at `eightSteps[N]`.
namespace mattock {

/// The slots before this one are the 3×3 block.
constexpr int firstInnerCorner = 9;
/// Where each inner corner is open.
inline constexpr std::array<Point, 4> innerCornerSteps{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};

bool joinsTowards(unsigned mask, Point step);

/// The neighbours that a slot's sprite was drawn to join.
unsigned blockMaskOf(int slot);

/// The sprite that supplies the quarter of a cell towards `quarter`, out of its own quarter there.
std::optional<Point> blockCellFor(const PickedCells& cells, unsigned mask, Point quarter);

/// The sprite that supplies all four, if one does.
std::optional<Point> wholeBlockCellFor(const PickedCells& cells, unsigned mask);

} // namespace mattock
