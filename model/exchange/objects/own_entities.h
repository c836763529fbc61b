#pragma once

#include "model/exchange/objects/map_objects.h"
#include "model/exchange/reading/glossary.h"

namespace mattock {

/// Takes the facing out of another tool's properties, if they give one.
std::optional<Side> takeFacing(Properties& properties);

/// The cells that a point lies in, or that the corners of a path do.
FieldValue valueOfShape(const MapObject& shape);

/// An object as an entity of a `kind` that is the designer's own, or is about to be, in its place on the map.
/// `key` is what the object is known by.
Entity ownEntityOf(const MapObject& object, const std::string& key, const EntityKind& kind,
                   const Glossary& glossary, bool areOurs, const FoundMap& found);

} // namespace mattock
