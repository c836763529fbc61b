#include "model/project/edits/field_changes.h"

#include "model/project/edits/document_edits.h"

#include <fmt/format.h>

#include <utility>

namespace mattock {
namespace {

class Follower {
public:
    Follower(const std::vector<CustomField>& former, const std::vector<RevisedField>& fields)
        : m_former{former}, m_fields{fields}
    {
    }

    int lost() const { return m_lost; }

    void follow(FieldValues& values, FieldOwner owner)
    {
        for (auto& [name, value] : std::exchange(values, {})) {
            const CustomField* former = findNamed(m_former, name);
            const auto revised =
                std::ranges::find_if(m_fields, [&key = name, former](const RevisedField& field) {
                    return (former != nullptr ? field.formerName : field.definition.name) == key;
                });
            const bool isGone = revised == m_fields.end();
            if (isGone ? former == nullptr : former != nullptr && *former == revised->definition) {
                values.try_emplace(name, std::move(value));
                continue;
            }
            const FieldValue converted =
                isGone ? value : parseValue(fieldText(value), revised->definition.type);
            if (!isGone && contains(revised->definition.owners, owner)
                && suits(converted, revised->definition)) {
                values[revised->definition.name] = converted;
            } else {
                ++m_lost;
            }
        }
    }

private:
    const std::vector<CustomField>& m_former;
    const std::vector<RevisedField>& m_fields;
    int m_lost = 0;
};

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
    Follower follower{project.content->fields, fields};
    const auto follow = [&follower](Piece& piece) {
        follower.follow(piece.map.fields, FieldOwner::Piece);
        for (NamedRegion& region : piece.map.regions) {
            follower.follow(region.fields, FieldOwner::Region);
        }
        for (Entity& entity : piece.map.entities) {
            follower.follow(entity.fields, FieldOwner::Entity);
        }
    };
    Patch patch = changingEach(project, follow, {ContentEdit{project.content, std::move(content)}});
    return {std::move(patch), follower.lost()};
}

} // namespace mattock
