#pragma once

#include "model/fields/color.h"

#include <map>
#include <string>
#include <variant>
#include <vector>

namespace mattock {

/// A choice and a glyph are held as text.
using FieldValue = std::variant<int, double, bool, std::string, Color, std::vector<std::string>>;
/// By the name of the field. A field that was never set is absent.
using FieldValues = std::map<std::string, FieldValue, std::less<>>;

/// `3`, `0.5`, `true`, the text itself, `#ffb060` or `blunt, fire`.
std::string fieldText(const FieldValue& value);
/// The value of that name as text; empty if `values` has none.
std::string textIn(const FieldValues& values, std::string_view name);

} // namespace mattock
