#pragma once

#include "model/game/content/content.h"
#include "model/map/map.h"

namespace mattock {

/// Puts a map on the system clipboard as rows of text for any editor, and whole for Mattock itself.
void copyToClipboard(const Map& map, const TileSet& tiles);

/// The first map on the clipboard, in any form that import reads. Throws a `Failure` if there is none.
Map mapOnClipboard(const Content& content);

} // namespace mattock
