#include "model/map/checks/field_check.h"

#include "model/collections.h"
#include "model/map/map_values.h"

#include <fmt/format.h>

namespace mattock {

Problems checkFields(const Map& map, const Definitions& definitions)
{
    Problems problems;
    const auto check = [&](const FieldValues& values, std::string_view owner, std::optional<Point> cell) {
        for (const auto& [name, value] : values) {
            const CustomField* field = definitions.findField(name, owner);
            const bool isDefined = field != nullptr;
            if (!isDefined || !suits(value, *field)) {
                problems.push_back(
                    {.severity = Severity::Warning,
                     .rule = isDefined ? "bad-field" : "unknown-field",
                     .message = isDefined
                                    ? fmt::format("the {} field '{}' cannot hold '{}'",
                                                  fieldTypeNames[field->type], name, fieldText(value))
                                    : fmt::format("the project has no {} field '{}'; define it or clear it",
                                                  owner, name),
                     .cell = cell});
            }
        }
    };
    forEachOwnerIn(map, check);
    return problems;
}

} // namespace mattock
