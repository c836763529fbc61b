#pragma once

#include "model/game/content/content.h"
#include "model/project/dressing.h"

namespace mattock {

/// Rules to start from, each with its pattern and nothing to put.
std::vector<DressingRule> startingRules();

/// Adds a row or a column that asks for nothing at one side of a pattern or, with a `by` of -1, takes one
/// away. The result keeps to its cell for as long as that is there.
void resizePattern(DressingRule& rule, Side side, int by);
bool canResizePattern(Size size, Side side, int by);
/// The cells that it then has, counted from its old top left.
Rect resizedBounds(Size size, Side side, int by);

/// The kinds to offer for putting in a level.
std::vector<EntityKind> kindsToPut(const Content& content);

/// `wanted`, numbered if a rule has that name.
std::string freeRuleName(const Dressing& dressing, const std::string& wanted);

/// Sprites of one sheet, counted as `dressing` counts that sheet.
Grid<Sprite> enlistSprites(Dressing& dressing, const SheetName& sheet, Grid<Sprite> sprites);
/// Leaves only the sheets that some rule puts a sprite of.
void dropUnusedSheets(Dressing& dressing);

} // namespace mattock
