#pragma once

#include "model/map/definitions.h"

namespace mattock {

/// The kinds and fields that an editor's file defines. A reader gives them under the file's own names;
/// `placeObjects` leaves only the kinds that are new to the project, and makes each field's owners kinds.
struct Declarations {
    /// One whose size is empty is measured by its entities.
    std::vector<CustomKind> kinds;
    std::vector<CustomField> fields;
    /// These count only where the map has such an object or such a value.
    std::vector<CustomKind> kindHints;
    std::vector<CustomField> fieldHints;
    /// Mattock wrote the file, so its values are as the designer left them, even where they are wrong.
    bool areOurs = false;

    bool operator==(const Declarations&) const = default;
};

/// A kind of which nothing is known but its name. Other editors let an object stand anywhere.
CustomKind foreignKind(std::string name);

/// Stands for another tool's class among the owners of a field, where some names mean something else.
std::string ownerForClass(const std::string& name);

/// `name` with what goes before it where a project cannot have a kind that is so called.
std::string allowedKindName(const std::string& name, const Definitions& definitions);

/// Adds `tile`, with another glyph if its own is taken. Nothing if none is left.
std::optional<TileId> addWithFreeGlyph(TileSet& tiles, Tile tile);

} // namespace mattock
