#include "model/fields/field_wording.h"

#include <fmt/format.h>

#include <cmath>

namespace mattock {
namespace {

std::string describeRange(const Field& field)
{
    if (std::isfinite(field.min) && std::isfinite(field.max)) {
        return fmt::format(" from {} to {}", field.min, field.max);
    }
    if (std::isfinite(field.min)) {
        return fmt::format(" of at least {}", field.min);
    }
    return std::isfinite(field.max) ? fmt::format(" of at most {}", field.max) : "";
}

std::string describeSingle(const Field& field)
{
    switch (field.type) {
    case FieldType::Integer: return "a whole number" + describeRange(field);
    case FieldType::Number: return "a number" + describeRange(field);
    case FieldType::Flag: return "true or false";
    case FieldType::Choice: return listed(field.choices, "or");
    case FieldType::Color: return "a colour such as #ffb060";
    case FieldType::Glyph: return "one printable ASCII character";
    case FieldType::Point: return "a cell such as 3,2";
    case FieldType::Points: return "a route such as 3,2 6,2";
    case FieldType::Entity: return "the id of an entity";
    default: return "text";
    }
}

} // namespace

std::string describeAllowed(const Field& field)
{
    return (field.isList ? "a list, each " : "") + describeSingle(field);
}

} // namespace mattock
