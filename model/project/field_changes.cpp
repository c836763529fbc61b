#include "model/project/field_changes.h"

#include "model/level/field_check.h"
#include "model/project/document_edits.h"

#include <fmt/format.h>

#include <cmath>
#include <locale>
#include <sstream>
#include <utility>

namespace mattock {
namespace {

std::optional<FieldValue> parseNumber(const std::string& text)
{
    std::istringstream stream{text};
    stream.imbue(std::locale::classic());
    double number = 0;
    stream >> number;
    return !stream.fail() && stream.eof() && std::isfinite(number) ? std::optional<FieldValue>{number}
                                                                   : std::nullopt;
}

class Follower {
public:
    Follower(const std::vector<FieldDefinition>& former, const std::vector<RevisedField>& fields)
        : m_former{former}, m_fields{fields}
    {
    }

    int lost() const { return m_lost; }

    void follow(FieldValues& values, FieldOwner owner)
    {
        for (auto& [name, value] : std::exchange(values, {})) {
            const FieldDefinition* former = findNamed(m_former, name);
            const auto revised =
                std::ranges::find_if(m_fields, [&key = name, former](const RevisedField& field) {
                    return (former != nullptr ? field.formerName : field.definition.name) == key;
                });
            const bool isGone = revised == m_fields.end();
            if (isGone ? former == nullptr : former != nullptr && *former == revised->definition) {
                values.try_emplace(name, std::move(value));
                continue;
            }
            const bool isKept = !isGone && contains(revised->definition.owners, owner);
            if (const auto converted =
                    isKept ? parseFieldValue(fieldText(value), revised->definition) : std::nullopt) {
                values[revised->definition.name] = *converted;
            } else {
                ++m_lost;
            }
        }
    }

private:
    const std::vector<FieldDefinition>& m_former;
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

std::optional<FieldValue> parseFieldValue(const std::string& text, const FieldDefinition& field)
{
    switch (field.type) {
    case FieldType::Number: return parseNumber(text);
    case FieldType::Flag:
        return text == "true" || text == "false" ? std::optional<FieldValue>{text == "true"} : std::nullopt;
    case FieldType::Color:
        if (const auto color = Color::parse(text)) {
            return *color;
        }
        return std::nullopt;
    default: return suits(text, field) ? std::optional<FieldValue>{text} : std::nullopt;
    }
}

} // namespace mattock
