#include "model/level/field_check.h"

#include "model/collections.h"

#include <fmt/format.h>

namespace mattock {

bool suits(const FieldValue& value, const FieldDefinition& field)
{
    switch (field.type) {
    case FieldType::Number: return std::holds_alternative<double>(value);
    case FieldType::Flag: return std::holds_alternative<bool>(value);
    case FieldType::Color: return std::holds_alternative<Color>(value);
    case FieldType::Text: return std::holds_alternative<std::string>(value);
    case FieldType::Choice: break;
    }
    return std::holds_alternative<std::string>(value) && contains(field.choices, fieldText(value));
}

Problems checkFields(const Map& map, const std::vector<FieldDefinition>& definitions)
{
    Problems problems;
    const auto check = [&](const FieldValues& values, FieldOwner owner, std::optional<Point> cell) {
        for (const auto& [name, value] : values) {
            const FieldDefinition* field = findNamed(definitions, name);
            const bool isDefined = field != nullptr && contains(field->owners, owner);
            if (!isDefined || !suits(value, *field)) {
                problems.push_back(
                    {.severity = Severity::Warning,
                     .rule = isDefined ? "bad-field" : "unknown-field",
                     .message = isDefined
                                    ? fmt::format("the {} field '{}' cannot hold '{}'",
                                                  fieldTypeNames[field->type], name, fieldText(value))
                                    : fmt::format("the project has no {} field '{}'; define it or clear it",
                                                  fieldOwnerNames[owner], name),
                     .cell = cell});
            }
        }
    };
    check(map.fields, FieldOwner::Piece, std::nullopt);
    for (const NamedRegion& region : map.regions) {
        check(region.fields, FieldOwner::Region, region.bounds.corner());
    }
    for (const Entity& entity : map.entities) {
        check(entity.fields, FieldOwner::Entity, entity.at);
    }
    return problems;
}

} // namespace mattock
