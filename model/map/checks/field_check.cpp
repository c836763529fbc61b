#include "model/map/checks/field_check.h"

#include "model/collections.h"
#include "model/fields/field_rules.h"
#include "model/map/map_values.h"

#include <fmt/format.h>

#include <cmath>
#include <unordered_map>

namespace mattock {

namespace {

std::string describeBounds(const Field& field)
{
    if (std::isinf(field.min)) {
        return "at most " + fieldText(field.max);
    }
    return std::isinf(field.max) ? "at least " + fieldText(field.min)
                                 : fmt::format("from {} to {}", fieldText(field.min), fieldText(field.max));
}

class FieldInspection {
public:
    FieldInspection(const Map& map, const Definitions& definitions) : m_map{map}
    {
        for (const CustomField& field : definitions.fields) {
            if (isTiedToMap(field) && field.hasDefault()) {
                m_tiedDefaults.push_back(&field);
            }
            for (const std::string& owner : field.owners) {
                m_fields.emplace(std::pair<std::string_view, std::string_view>{field.name, owner}, &field);
            }
        }
    }

    Problems run() &&
    {
        checkIds();
        forEachOwnerIn(m_map, [this](const FieldValues& values, std::string_view owner,
                                     std::optional<Point> cell) {
            for (const auto& [name, value] : values) {
                if (std::optional<Problem> problem = checkValue(name, value, owner, fieldOf(name, owner))) {
                    m_problems.emplace_back(*std::move(problem)).cell = cell;
                }
                checkTargets(name, value, cell);
            }
            for (const CustomField* field : m_tiedDefaults) {
                if (field->belongsTo(owner) && !values.contains(field->name)) {
                    checkTargets(field->name, field->defaultValue, cell);
                }
            }
        });
        return std::move(m_problems);
    }

private:
    /// As `Definitions::findField`, whose search through all fields is too slow for each value of a large
    /// map.
    const CustomField* fieldOf(std::string_view name, std::string_view owner) const
    {
        for (const std::string_view listedAs : {owner, owners::entity}) {
            const auto found = m_fields.find({name, listedAs});
            if (found != m_fields.end() && found->second->belongsTo(owner)) {
                return found->second;
            }
        }
        return nullptr;
    }

    void checkIds()
    {
        for (const Entity& entity : m_map.entities) {
            if (entity.id.empty()) {
                continue;
            }
            if (const auto [first, isNew] = m_ids.emplace(entity.id, &entity); !isNew) {
                const Entity& other = *first->second;
                m_problems.push_back(
                    {.rule = "duplicate-id",
                     .message = fmt::format("the {} at {},{} has the id '{}' too; change one",
                                            other.kind->name, other.at.x, other.at.y, entity.id),
                     .cell = entity.at});
            }
        }
    }

    void checkTargets(const std::string& name, const FieldValue& value, std::optional<Point> cell)
    {
        forEachIn<Point>(value, [&](Point point) {
            if (!m_map.bounds().contains(point)) {
                m_problems.push_back({.rule = "point-off-map",
                                      .message = fmt::format(
                                          "the point {},{} of the field '{}' lies off the map of {}×{} cells",
                                          point.x, point.y, name, m_map.size().width, m_map.size().height),
                                      .cell = cell});
            }
        });
        forEachIn<EntityRef>(value, [&](const EntityRef& reference) {
            if (!reference.id.empty() && !m_ids.contains(reference.id)) {
                m_problems.push_back(
                    {.rule = "dangling-reference",
                     .message = fmt::format("the field '{}' refers to '{}', and no entity here has that id",
                                            name, reference.id),
                     .cell = cell});
            }
        });
    }

    const Map& m_map;
    /// By name and owner.
    std::map<std::pair<std::string_view, std::string_view>, const CustomField*> m_fields;
    /// Those whose default is a point or a reference, which each piece must then have.
    std::vector<const CustomField*> m_tiedDefaults;
    std::unordered_map<std::string_view, const Entity*> m_ids;
    Problems m_problems;
};

} // namespace

std::optional<Problem> checkValue(const std::string& name, const FieldValue& value, std::string_view owner,
                                  const CustomField* field)
{
    if (field == nullptr) {
        return Problem{
            .severity = Severity::Warning,
            .rule = "unknown-field",
            .message = fmt::format("the project has no {} field '{}'; define it or clear it", owner, name)};
    }
    if (suits(value, *field)) {
        return std::nullopt;
    }
    if (suits(value, withoutRange(*field))) {
        return Problem{.rule = "out-of-range",
                       .message =
                           fmt::format("the field '{}' holds {}; {} must be {}", name, fieldText(value),
                                       field->isList ? "each" : "it", describeBounds(*field))};
    }
    return Problem{.severity = Severity::Warning,
                   .rule = "bad-field",
                   .message = fmt::format("the {}{} field '{}' cannot hold '{}'", fieldTypeNames[field->type],
                                          field->isList ? " list" : "", name, fieldText(value))};
}

Problems checkFields(const Map& map, const Definitions& definitions)
{
    return FieldInspection{map, definitions}.run();
}

} // namespace mattock
