#pragma once

#include "model/fields/field.h"
#include "model/files/json/json_reader.h"
#include "model/files/json/json_writer.h"

namespace mattock {

/// Throws a `Failure` unless the field can hold the value.
FieldValue readValue(const JsonNode& node, const Field& field);
/// A value as the file spells it, whatever field it is for.
FieldValue readPlainValue(const JsonNode& node);
/// The same for each member of the node's `fields`.
FieldValues readPlainValues(const JsonNode& node);

JsonText jsonOf(const FieldValue& value);
JsonObject writeValues(const FieldValues& values);

/// `integer`, `boolean` or `text`: what other programs are told that the field holds.
std::string_view publicTypeOf(const Field& field);
/// Its name, type, default, range and help.
JsonText descriptionOf(const Field& field);

/// `text` as a glyph. Throws a `Failure` at `node` if it is none.
char glyphFrom(const std::string& text, const JsonNode& node);

} // namespace mattock
