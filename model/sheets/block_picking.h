#pragma once

#include "model/sheets/theme_sheet.h"

namespace mattock {

/// The cells of a pick for which a whole block of the sheet was pointed at.
///
/// Corner sets and blob sets come in many arrangements, so their sprites are told apart by their pixels, and
/// a slot whose sprite is not found stays empty. Other forms take the block in reading order.
///
/// `PickForm::Block` is pointed at in two goes, of which each keeps the rest of `before`: 3×3 sprites, and
/// the four inner corners in any order. Any other shape changes nothing.
PickedCells pickBlock(const CutSheet& sheet, Rect block, PickForm form, PickedCells before = {});

} // namespace mattock
