#pragma once

#include "model/exchange/reading/map_source.h"

namespace mattock {

/// The definitions that some maps bring, and that a project lacks.
struct Additions {
    std::vector<Tile> tiles;
    std::vector<CustomKind> kinds;
    std::vector<CustomField> fields;

    bool empty() const { return tiles.empty() && kinds.empty() && fields.empty(); }
    /// Whatever `content` has under one of the names stays as it is.
    Content addedTo(Content content) const;
    /// A line for each, such as `turret: new kind, 2×1`.
    std::vector<std::string> lines() const;
};

/// Finds what the maps need added to the content of `source`, which gets the warnings. Their tiles, kinds and
/// values are changed to suit the content with those additions.
Additions adoptDefinitions(std::span<FoundMap> maps, const MapSource& source);

} // namespace mattock
