#pragma once

#include "model/sheets/theme_sheet.h"

namespace mattock {

/// The cells of a pick for which a whole block of the sheet was pointed at.
///
/// Corner sets and blob sets come in many arrangements, so their sprites are told apart by their pixels, and
/// a slot whose sprite is not found stays empty. Other forms take the block in reading order.
PickedCells pickBlock(const CutSheet& sheet, Rect block, PickForm form);

} // namespace mattock
