#pragma once

#include "model/exchange/reading/map_source.h"
#include "model/exchange/writing/map_writer.h"
#include "model/fields/field_value.h"
#include "model/files/json/json_reader.h"
#include "model/files/json/json_writer.h"

#include <functional>

// Tiled and LDtk give maps and objects a flat list of named values. Ours go there under the names that they
// have in Mattock's own files, so that one reader serves both.

namespace mattock {

using Properties = FieldValues;

/// A custom field, under the name of the property that holds its value.
struct PropertyField {
    std::string name;
    CustomField field;
};
using PropertyFields = std::vector<PropertyField>;

/// The fields of an `owner` whose own properties are `ownNames`.
PropertyFields propertyFieldsOf(const Definitions& definitions, std::string_view owner,
                                std::string_view ownNames);
/// Those of the map itself.
PropertyFields mapFieldsOf(const Definitions& definitions);
/// The custom field that a property stands for, if it is none of our own.
std::string fieldNameOf(const std::string& property);
/// The definitions that the map of `job` declares; null if it has only plain properties.
const Definitions* declaredBy(const MapExport& job);

/// Whether it is a point, a reference or a list, which JSON text does not tell from numbers and text.
bool isStructured(const FieldValue& value);
/// A value that an editor has no type for, as a property that holds its JSON text.
std::pair<std::string, FieldValue> wrappedInJson(const std::string& name, const FieldValue& value);
/// The reverse, for all such properties. Each gives way to one that has been set in the editor since.
void unwrapJson(Properties& properties);

/// Any value of JSON as a property. A list or an object becomes its JSON text.
FieldValue propertyOf(const JsonNode& value);

/// The members of `object`, with lists and objects as JSON text, and then the custom `fields`. A field whose
/// name is among `ownNames`, which are parted by spaces, gets `field.` before it.
Properties flattened(const JsonText& object, const FieldValues& fields, std::string_view ownNames);

/// The reverse: `object` with the properties among `ownNames`, and all the others under `fields`.
JsonNode nested(JsonObject object, const Properties& properties, std::string_view ownNames);

/// The property that stands for our `name`, or else `name`. With `anyCase`, `ChanceGroup` is `chance_group`.
std::string spellingOf(const Properties& properties, std::string_view name, bool anyCase);

/// Has `read` take the properties, with those among `ownNames` in our spelling. One that makes it throw a
/// `Failure` becomes a custom field, with a warning. The last call of `read` is the one that counts.
void readSuited(const MapSource& source, int line, const Properties& properties, std::string_view ownNames,
                bool anyCase, const std::function<void(const Properties&)>& read);

/// Empty unless it is there and is text.
std::string textOf(const Properties& properties, std::string_view name);

/// All that a level or a piece holds besides cells and objects.
Properties propertiesOf(const MapExport& job);
/// Whether Mattock wrote the map that has these properties.
bool isOurs(const Properties& properties);
/// Gives `found` what a map's properties say, its tiles included. Its cells and objects may come later.

void readProperties(const Properties& properties, const MapSource& source, FoundMap& found);

} // namespace mattock
