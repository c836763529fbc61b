#include "model/project/edits/field_changes.h"

#include "model/project/edits/document_edits.h"

#include <fmt/format.h>

#include <utility>

namespace mattock {
namespace {

/// Makes `values` follow the revision of the `old` definitions, and returns how many of them are lost.
int reviseValues(FieldValues& values, std::string_view owner, const std::vector<CustomField>& old,
                 const std::vector<RevisedField>& fields)
{
    int lost = 0;
    for (auto& [name, value] : std::exchange(values, {})) {
        const CustomField* former = findNamed(old, name);
        const auto revised = std::ranges::find_if(fields, [&key = name, former](const RevisedField& field) {
            return (former != nullptr ? field.formerName : field.definition.name) == key;
        });
        const bool isGone = revised == fields.end();
        if (isGone ? former == nullptr : former != nullptr && *former == revised->definition) {
            values.try_emplace(name, std::move(value));
            continue;
        }
        const FieldValue converted = isGone ? value : parseValue(fieldText(value), revised->definition.type);
        if (!isGone && revised->definition.belongsTo(owner) && suits(converted, revised->definition)) {
            values[revised->definition.name] = converted;
        } else {
            ++lost;
        }
    }
    return lost;
}

} // namespace

std::string faultOf(const std::vector<RevisedField>& fields)
{
    std::vector<std::string> names;
    for (const auto& [formerName, field] : fields) {
        if (field.name.empty()) {
            return "every field needs a name";
        }
        if (contains(names, field.name)) {
            return fmt::format("two fields are called '{}'", field.name);
        }
        if (field.type == FieldType::Choice && field.choices.empty()) {
            return fmt::format("'{}' needs choices, separated by commas", field.name);
        }
        if (field.owners.empty()) {
            return fmt::format("'{}' must be for entities, regions or pieces", field.name);
        }
        names.push_back(field.name);
    }
    return {};
}

FieldRevision reviseFields(const Project& project, const std::vector<RevisedField>& fields)
{
    auto content = std::make_shared<Content>(*project.content);
    content->fields.clear();
    std::ranges::transform(fields, std::back_inserter(content->fields), &RevisedField::definition);
    if (content->fields == project.content->fields) {
        return {};
    }
    const std::vector<CustomField>& old = project.content->fields;
    int lost = 0;
    const auto follow = [&](Piece& piece) {
        lost += reviseValues(piece.map.fields, owners::piece, old, fields);
        for (NamedRegion& region : piece.map.regions) {
            lost += reviseValues(region.fields, owners::region, old, fields);
        }
        for (Entity& entity : piece.map.entities) {
            lost += reviseValues(entity.fields, entity.kind->name, old, fields);
        }
    };
    Patch patch = changingEach(project, follow, {ContentEdit{project.content, std::move(content)}});
    return {std::move(patch), lost};
}

} // namespace mattock
