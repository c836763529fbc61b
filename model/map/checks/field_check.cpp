#include "model/map/checks/field_check.h"

#include "model/collections.h"

#include <fmt/format.h>

namespace mattock {

Problems checkFields(const Map& map, const std::vector<CustomField>& definitions)
{
    Problems problems;
    const auto check = [&](const FieldValues& values, FieldOwner owner, std::optional<Point> cell) {
        for (const auto& [name, value] : values) {
            const CustomField* field = findNamed(definitions, name);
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
