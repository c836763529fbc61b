#pragma once

#include "model/art/theme_set.h"
#include "model/exchange/reading/map_source.h"

namespace mattock {

/// For a map that Mattock wrote: wherever its derived layers are no longer what `themes` make of the level,
/// they become layers of `art` and hide the derived art. A level that was retouched keeps its art's seed.
void keepRetouching(FoundArt& art, FoundMap& found, const ThemeSet& themes, const MapSource& source);

} // namespace mattock
