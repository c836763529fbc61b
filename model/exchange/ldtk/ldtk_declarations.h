#pragma once

#include "model/exchange/reading/map_source.h"

namespace mattock {

/// One of a field's values as the file gives it. A point is in its layer's cells, and a reference holds an
/// `iid`.
FieldValue valueInLdtk(const JsonNode& value, std::string_view type);

/// A field's definition, under its identifier and without owners. `definitions` are the project's `defs`.
CustomField fieldInLdtk(const JsonNode& field, const JsonNode& definitions);

/// Adds the project's entities and its levels' fields, after any that our own level has declared.
void declareLdtkDefinitions(const JsonNode& definitions, int pixelsToACell, Declarations& declared);

/// In a level of our own, turns the identifiers of enums' values back into the choices that were declared.
void restoreLdtkChoices(const Declarations& declared, Level& level);

} // namespace mattock
