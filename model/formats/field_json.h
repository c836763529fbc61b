#pragma once

#include "model/fields/field.h"
#include "model/formats/json/json_reader.h"
#include "model/formats/json/json_writer.h"

namespace mattock {

/// Throws a `Failure` unless the field can hold the value.
FieldValue readValue(const JsonNode& node, const Field& field);
JsonText jsonOf(const FieldValue& value);
JsonObject writeValues(const FieldValues& values);

/// `text` as a glyph. Throws a `Failure` at `node` if it is none.
char glyphFrom(const std::string& text, const JsonNode& node);

} // namespace mattock
