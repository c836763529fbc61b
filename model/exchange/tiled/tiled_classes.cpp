#include "model/exchange/tiled/tiled_classes.h"

#include <fmt/format.h>

namespace mattock {

namespace {

FieldType fieldTypeInTiled(std::string_view type)
{
    constexpr std::array known{std::pair{"int", FieldType::Integer}, std::pair{"float", FieldType::Number},
                               std::pair{"bool", FieldType::Flag}, std::pair{"color", FieldType::Color},
                               std::pair{"object", FieldType::Entity}};
    for (const auto& [name, ours] : known) {
        if (name == type) {
            return ours;
        }
    }
    return FieldType::Text;
}

/// An enum is saved as a name or as its number, and flags as names with commas or as bits.
FieldValue chosenIn(const FieldValue& value, const CustomField& field)
{
    constexpr int mostFlags = 31;
    const auto* number = std::get_if<double>(&value);
    if (number == nullptr) {
        return field.isList && std::holds_alternative<std::string>(value)
                   ? parseValue(fieldText(value), field)
                   : value;
    }
    const auto whole = static_cast<unsigned>(std::clamp<double>(*number, 0, std::numeric_limits<int>::max()));
    if (!field.isList) {
        return whole == *number && whole < field.choices.size() ? FieldValue{field.choices[whole]} : value;
    }
    FieldList chosen;
    for (int bit = 0; bit < std::min(countOf(field.choices), mostFlags); ++bit) {
        if (((whole >> static_cast<unsigned>(bit)) & 1U) != 0) {
            chosen.push_back({field.choices[bit]});
        }
    }
    return chosen;
}

/// A property's value, from one that states no type. No value at all for a colour or a reference that is not
/// set.
FieldValue typedAs(const FieldValue& value, const CustomField& field)
{
    const auto* text = std::get_if<std::string>(&value);
    if (field.type == FieldType::Choice) {
        return chosenIn(value, field);
    }
    if (field.type == FieldType::Color && text != nullptr) {
        const std::optional<Color> color = colorInTiled(*text);
        if (color) {
            return *color;
        }
        return text->empty() ? noValue() : value;
    }
    if (field.type == FieldType::Entity && std::holds_alternative<double>(value)) {
        return value == FieldValue{0.0} ? noValue() : EntityRef{fieldText(value)};
    }
    return value;
}

FieldValue defaultIn(const TiledMember& member, const CustomField& field)
{
    const auto given = member.defaults.find(field.name);
    if (given == member.defaults.end() || fieldText(given->second).empty()
        || field.type == FieldType::Entity) {
        return noValue();
    }
    // In XML all are text.
    const bool isNumbered =
        member.type.type == "int" || field.type == FieldType::Integer || field.type == FieldType::Number;
    const FieldValue parsed =
        parseValue(fieldText(given->second), isNumbered ? FieldType::Number : field.type);
    const FieldValue value = conformed(
        typedAs(field.type == FieldType::Choice && !isNumbered ? given->second : parsed, field), field);
    return suits(value, field) ? value : noValue();
}

void applyField(const CustomField& field, Properties& properties)
{
    if (const auto given = properties.find(field.name); given != properties.end()) {
        given->second = typedAs(given->second, field);
        if (!field.isList && given->second == noValue()) {
            properties.erase(given);
        }
    } else if (field.hasDefault()) {
        const auto* whole = std::get_if<int>(&field.defaultValue);
        properties[field.name] =
            whole != nullptr ? FieldValue{static_cast<double>(*whole)} : field.defaultValue;
    }
}

} // namespace

TiledClasses::TiledClasses(TiledTypes types, const TiledElement& map)
    : m_types{std::move(types)}, m_mapClass{map.text("class")}
{
    for (const TiledClass& each : m_types.classes) {
        if (const auto [fields, isNew] = m_fields.try_emplace(each.name); isNew) {
            for (const TiledMember& member : each.members) {
                addFields(member, 0, fields->second);
            }
        }
    }
}

void TiledClasses::addFields(const TiledMember& member, int depth, std::vector<CustomField>& fields) const
{
    // A class may hold itself, or many that each hold many.
    constexpr int deepest = 4;
    constexpr std::size_t mostFields = 1000;
    if (member.type.type == "class") {
        const TiledClass* inner = depth < deepest ? findNamed(m_types.classes, member.type.custom) : nullptr;
        for (std::size_t next = 0;
             inner != nullptr && next < inner->members.size() && fields.size() < mostFields; ++next) {
            const TiledMember& own = inner->members[next];
            TiledMember part{member.name + '.' + own.name, own.type, member.defaults};
            for (const auto& [name, value] : own.defaults) {
                part.defaults.try_emplace(member.name + '.' + name, value);
            }
            addFields(part, depth + 1, fields);
        }
        return;
    }
    CustomField field{member.name, fieldTypeInTiled(member.type.type)};
    field.isList = member.type.type == "list";
    if (const TiledEnum* choice = findNamed(m_types.enums, member.type.custom);
        choice != nullptr && !choice->values.empty()) {
        field.type = FieldType::Choice;
        field.choices = choice->values;
        field.isList = choice->areFlags;
    }
    if (field.name.ends_with("[0]")) {
        field.name.erase(field.name.rfind('['));
        field.isList = true;
    }
    field.defaultValue = defaultIn(member, field);
    fields.push_back(std::move(field));
}

void TiledClasses::complete(const TiledElement& element, const std::string& name, const std::string& owner,
                            Properties& properties)
{
    if (const auto members = m_fields.find(name); members != m_fields.end()) {
        for (const CustomField& field : members->second) {
            applyField(field, properties);
        }
    }
    for (const auto& [property, type] : element.propertyTypes()) {
        std::vector<CustomField> fields;
        addFields({property, type}, 0, fields);
        for (CustomField& field : fields) {
            applyField(field, properties);
            field.owners = {owner};
            m_hints.try_emplace({owner, field.name}, field);
        }
    }
}

void TiledClasses::declare(Declarations& declared) const
{
    std::set<std::string> parts{m_mapClass};
    for (const TiledClass& each : m_types.classes) {
        for (const TiledMember& member : each.members) {
            parts.insert(member.type.custom);
        }
    }
    for (const auto& [name, fields] : m_fields) {
        const TiledClass& described = *findNamed(m_types.classes, name);
        CustomKind kind = foreignKind(name);
        kind.color = described.color.value_or(kind.color);
        // Tiled offers a new class for every use, so that alone does not make it a kind.
        const bool isKind = described.isForObjects && !parts.contains(name) && !declared.areOurs;
        (isKind ? declared.kinds : declared.kindHints).push_back(std::move(kind));
        for (CustomField field : fields) {
            field.name = fieldNameOf(field.name);
            field.owners = {name == m_mapClass ? std::string{owners::piece} : ownerForClass(name)};
            (declared.areOurs ? declared.fieldHints : declared.fields).push_back(std::move(field));
        }
    }
}

void TiledClasses::addHints(Declarations& declared) const
{
    for (const auto& [key, hint] : m_hints) {
        declared.fieldHints.push_back(hint);
    }
}

} // namespace mattock
