#pragma once

#include "model/map/map_art.h"

class QWidget;

namespace mattock {

class Document;

/// Asks for a PNG, its grid and the theme that is to hold it, and adds it in one undo step. Nothing if the
/// user thinks better of it.
std::optional<SheetName> addSheet(Document& document, QWidget& parent);

} // namespace mattock
