#pragma once

#include "model/game/content/content.h"
#include "model/map/map.h"
#include "widgets/common/document/document.h"

namespace mattock {

/// Puts a map on the system clipboard as rows of text for any editor, and whole for Mattock itself. `home`
/// names its piece.
void copyToClipboard(const Map& map, const Document& document, const std::string& home);

/// The first map on the clipboard, in any form that import reads. Throws a `Failure` if there is none.
Map mapOnClipboard(const Document& document);

/// The piece of this project that the clipboard was copied from, or else a word for anywhere else.
std::string homeOfClipboard(const Document& document);

} // namespace mattock
