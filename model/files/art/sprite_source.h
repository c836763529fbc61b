#pragma once

#include "model/art/cell_stacks.h"
#include "model/files/json/json_writer.h"

namespace mattock {

/// Tells a game what a baked sprite was made from: the designer's own sheet and tile, and how that was drawn.
void writeSpriteSource(JsonObject& object, const DrawnSprite& drawn, const ThemeSet& themes);

} // namespace mattock
