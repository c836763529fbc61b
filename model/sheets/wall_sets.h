#pragma once

#include "model/sheets/theme_sheet.h"

namespace mattock {

/// The sprite for a cell whose joined neighbours are `mask`, from a set of quarters, a corner set or a block.
/// Bit N of the mask stands for `eightSteps[N]`. A case that was left out takes the most similar one.
QImage spriteFromSet(const CutSheet& sheet, const TilePick& set, unsigned mask);

/// The sprites of a corner set straddle the grid. This is what they add to a cell of the ground whose
/// neighbours in `mask` are ground too.
QImage overhangOfCornerSet(const CutSheet& sheet, const TilePick& set, unsigned mask);

} // namespace mattock
