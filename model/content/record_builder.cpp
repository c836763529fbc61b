#include "model/content/record_builder.h"

namespace mattock {

namespace {

template <class T>
Property boundTo(T& value, std::string_view key, std::string_view help, PropertyType type)
{
    return {.key = key,
            .help = help,
            .type = type,
            .get = [&value] { return value; },
            .set = [&value](const PropertyValue& given) { value = std::get<T>(given); }};
}

} // namespace

RecordBuilder& RecordBuilder::add(Property property)
{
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

RecordBuilder& RecordBuilder::name(std::string& value)
{
    return add(boundTo(value, "name", "What pieces, presets and other content call it", PropertyType::Text))
        .required();
}

RecordBuilder& RecordBuilder::number(std::string_view key, int& value, int min, int max,
                                     std::string_view help)
{
    Property property = boundTo(value, key, help, PropertyType::Number);
    property.min = min;
    property.max = max;
    return add(std::move(property));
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
    const auto set = [&value](const PropertyValue& given) {
        value = std::get<int>(given) == 0 ? std::nullopt : std::optional{std::get<int>(given)};
    };
    return add({.key = key,
                .help = help,
                .type = PropertyType::Limit,
                .get = [&value] { return value.value_or(0); },
                .set = set,
                .max = max});
}

RecordBuilder& RecordBuilder::flag(std::string_view key, bool& value, std::string_view help)
{
    return add(boundTo(value, key, help, PropertyType::Flag));
}

RecordBuilder& RecordBuilder::glyph(std::string_view key, char& value, std::string_view help)
{
    return add({.key = key,
                .help = help,
                .type = PropertyType::Glyph,
                .get = [&value] { return std::string{value}; },
                .set = [&value](const PropertyValue& given) { value = std::get<std::string>(given).at(0); }});
}

RecordBuilder& RecordBuilder::color(std::string_view key, Color& value, std::string_view help)
{
    return add({.key = key,
                .help = help,
                .type = PropertyType::Color,
                .get = [&value] { return value.text(); },
                .set =
                    [&value](const PropertyValue& given) {
                        value = Color::parse(std::get<std::string>(given)).value_or(value);
                    }});
}

RecordBuilder& RecordBuilder::texts(std::string_view key, std::vector<std::string>& values,
                                    std::string_view help, std::vector<std::string> options)
{
    Property property =
        boundTo(values, key, help, options.empty() ? PropertyType::Texts : PropertyType::Choices);
    property.options = std::move(options);
    return add(std::move(property));
}

RecordBuilder& RecordBuilder::reference(std::string_view key, std::string& value, ContentList source,
                                        std::string_view help)
{
    Property property = boundTo(value, key, help, PropertyType::Choice);
    property.source = source;
    return add(std::move(property));
}

RecordBuilder& RecordBuilder::references(std::string_view key, std::vector<std::string>& values,
                                         ContentList source, std::string_view help)
{
    Property property = boundTo(values, key, help, PropertyType::Choices);
    property.source = source;
    return add(std::move(property));
}

RecordBuilder& RecordBuilder::rows(std::string_view key, Records records, std::string_view help)
{
    return add({.key = key,
                .help = help,
                .type = PropertyType::Rows,
                .rows = std::make_shared<Records>(std::move(records))});
}

} // namespace mattock
