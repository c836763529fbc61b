#include "model/game/records/record_builder.h"

namespace mattock {

namespace {

template <class T>
Property boundTo(T& value, Field field)
{
    return {std::move(field), [&value] { return value; },
            [&value](const FieldValue& given) { value = std::get<T>(given); }};
}

} // namespace

RecordBuilder& RecordBuilder::add(std::string_view key, std::string_view help, Property property)
{
    property.name = key;
    property.help = help;
    property.group = m_group;
    m_record.properties.push_back(std::move(property));
    return *this;
}

RecordBuilder& RecordBuilder::group(std::string_view heading)
{
    m_group = heading;
    return *this;
}

RecordBuilder& RecordBuilder::required()
{
    m_record.properties.back().required = true;
    return *this;
}

RecordBuilder& RecordBuilder::among(std::vector<std::string> names)
{
    m_record.properties.back().type = FieldType::Choice;
    m_record.properties.back().choices = std::move(names);
    return *this;
}

RecordBuilder& RecordBuilder::name(std::string& value)
{
    return add("name", "What pieces, presets and other content call it", boundTo(value, {.required = true}));
}

RecordBuilder& RecordBuilder::number(std::string_view key, int& value, int min, int max,
                                     std::string_view help)
{
    return add(key, help, boundTo(value, {.type = FieldType::Integer, .min = min, .max = max}));
}

RecordBuilder& RecordBuilder::amount(std::string_view key, int& value, std::string_view help)
{
    return number(key, value, 0, limits::statistic, help);
}

RecordBuilder& RecordBuilder::percent(std::string_view key, int& value, std::string_view help)
{
    return number(key, value, 0, 100, help);
}

RecordBuilder& RecordBuilder::limit(std::string_view key, std::optional<int>& value, int max,
                                    std::string_view help)
{
    const auto get = [&value] { return value.value_or(0); };
    const auto set = [&value](const FieldValue& given) {
        value = std::get<int>(given) == 0 ? std::nullopt : std::optional{std::get<int>(given)};
    };
    return add(key, help, {{.type = FieldType::Integer, .max = max, .unit = FieldUnit::Limit}, get, set});
}

RecordBuilder& RecordBuilder::flag(std::string_view key, bool& value, std::string_view help)
{
    return add(key, help, boundTo(value, {.type = FieldType::Flag}));
}

RecordBuilder& RecordBuilder::glyph(std::string_view key, char& value, std::string_view help)
{
    const auto get = [&value] { return std::string{value}; };
    const auto set = [&value](const FieldValue& given) { value = fieldText(given).at(0); };
    return add(key, help, {{.type = FieldType::Glyph}, get, set});
}

RecordBuilder& RecordBuilder::color(std::string_view key, Color& value, std::string_view help)
{
    return add(key, help, boundTo(value, {.type = FieldType::Color}));
}

RecordBuilder& RecordBuilder::texts(std::string_view key, std::vector<std::string>& values,
                                    std::string_view help)
{
    return add(key, help, boundTo(values, {.isList = true}));
}

RecordBuilder& RecordBuilder::reference(std::string_view key, std::string& value, ContentList source,
                                        std::string_view help)
{
    return add(key, help,
               boundTo(value, {.type = FieldType::Choice, .source = std::string{contentListNames[source]}}));
}

RecordBuilder& RecordBuilder::references(std::string_view key, std::vector<std::string>& values,
                                         ContentList source, std::string_view help)
{
    return add(key, help,
               boundTo(values, {.type = FieldType::Choice,
                                .source = std::string{contentListNames[source]},
                                .isList = true}));
}

RecordBuilder& RecordBuilder::rows(std::string_view key, Records records, std::string_view help)
{
    return add(key, help, {.rows = std::make_shared<Records>(std::move(records))});
}

} // namespace mattock
