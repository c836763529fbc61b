#pragma once

#include "model/exchange/writing/art_record.h"

#include <set>

namespace mattock {

/// A tileset of another tool, which has yet to find its place in a theme.
struct FoundSheet {
    Sheet sheet;
    /// In a map that Mattock wrote: the sheet that it was written from.
    std::optional<SheetName> origin;
    /// A picture could not be read, and a clear one of its size keeps its place.
    bool hasStandIn = false;
    /// It comes into the project even if nothing is painted from it.
    bool isWanted = false;
};

/// A map's art as its file has it. All its sprites count `sheets`.
struct FoundArt {
    int spriteSize = usualSpriteSize;
    std::optional<Color> background;
    std::vector<FoundSheet> sheets;
    /// Bottom first, in the order of their places.
    std::vector<ArtLayer> layers;
    /// Whether they are the map's whole look, and not only an addition to the derived art.
    bool hidesDerived = false;
    /// The tiles that show the objects of each of the designer's own kinds.
    std::map<std::string, std::set<Sprite>> kinds;

    // Only in a map that Mattock wrote.
    bool isOurs = false;
    /// Where the map's corner lies in the file.
    Point origin;
    std::optional<ArtRecord> record;
    /// What `artProperties::art` holds, at the map's size, and whether that has all of the painted layers.
    MapArt stated;
    bool hasWholeArt = false;
    /// Whether a layer was painted on or added in the editor.
    bool isRetouched = false;
    /// The layers of derived art and of props, unless they are known to be as they were written.
    std::optional<std::vector<ArtLayer>> derived;
    std::optional<std::vector<ArtLayer>> props;
};

/// The reverse of `writeArtRecord`. Nothing if the text is damaged.
std::optional<ArtRecord> readArtRecord(std::string_view text);

} // namespace mattock
