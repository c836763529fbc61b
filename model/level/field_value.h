#pragma once

#include "model/content/color.h"

#include <map>
#include <string>
#include <variant>

namespace mattock {

/// What a custom field holds: a number, a flag, text (also for a choice) or a colour.
using FieldValue = std::variant<double, bool, std::string, Color>;
/// By the name of the field. A field that was never set is absent.
using FieldValues = std::map<std::string, FieldValue, std::less<>>;

/// `0.5`, `true`, the text itself, or `#ffb060`.
std::string fieldText(const FieldValue& value);

} // namespace mattock
