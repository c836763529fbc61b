#pragma once

#include "model/game/records/property.h"

namespace mattock {

/// Binds the members of a struct to the properties of a record.
class RecordBuilder {
public:
    explicit RecordBuilder(UnknownFields& unknown) : m_record{.unknown = &unknown} {}

    Record done() { return std::move(m_record); }

    /// The heading for the properties that follow.
    RecordBuilder& group(std::string_view heading)
    {
        m_group = heading;
        return *this;
    }

    /// Says that a file must give the property just added.
    RecordBuilder& required()
    {
        m_record.properties.back().required = true;
        return *this;
    }

    /// Holds the property just added to these choices.
    RecordBuilder& among(std::vector<std::string> names)
    {
        m_record.properties.back().type = FieldType::Choice;
        m_record.properties.back().choices = std::move(names);
        return *this;
    }

    RecordBuilder& name(std::string& value)
    {
        return add("name", "What pieces, presets and other content call it",
                   boundTo(value, {.required = true}));
    }

    RecordBuilder& number(std::string_view key, int& value, int min, int max, std::string_view help)
    {
        return add(key, help, boundTo(value, {.type = FieldType::Integer, .min = min, .max = max}));
    }

    /// From 0 to the limit for health, strength and the like.
    RecordBuilder& amount(std::string_view key, int& value, std::string_view help)
    {
        return number(key, value, 0, limits::statistic, help);
    }

    RecordBuilder& percent(std::string_view key, int& value, std::string_view help)
    {
        return number(key, value, 0, 100, help);
    }

    RecordBuilder& limit(std::string_view key, std::optional<int>& value, int max, std::string_view help)
    {
        const auto get = [&value] { return value.value_or(0); };
        const auto set = [&value](const FieldValue& given) {
            value = std::get<int>(given) == 0 ? std::nullopt : std::optional{std::get<int>(given)};
        };
        return add(key, help, {{.type = FieldType::Integer, .max = max, .unit = FieldUnit::Limit}, get, set});
    }

    RecordBuilder& flag(std::string_view key, bool& value, std::string_view help)
    {
        return add(key, help, boundTo(value, {.type = FieldType::Flag}));
    }

    RecordBuilder& glyph(std::string_view key, char& value, std::string_view help)
    {
        const auto get = [&value] { return std::string{value}; };
        const auto set = [&value](const FieldValue& given) { value = fieldText(given).at(0); };
        return add(key, help, {{.type = FieldType::Glyph}, get, set});
    }

    RecordBuilder& color(std::string_view key, Color& value, std::string_view help)
    {
        return add(key, help, boundTo(value, {.type = FieldType::Color}));
    }

    RecordBuilder& texts(std::string_view key, std::vector<std::string>& values, std::string_view help)
    {
        return add(key, help, boundTo(values, {.isList = true}));
    }

    RecordBuilder& reference(std::string_view key, std::string& value, ContentList source,
                             std::string_view help)
    {
        return add(
            key, help,
            boundTo(value, {.type = FieldType::Choice, .source = std::string{contentListNames[source]}}));
    }

    RecordBuilder& references(std::string_view key, std::vector<std::string>& values, ContentList source,
                              std::string_view help)
    {
        return add(key, help,
                   boundTo(values, {.type = FieldType::Choice,
                                    .source = std::string{contentListNames[source]},
                                    .isList = true}));
    }

    RecordBuilder& rows(std::string_view key, Records records, std::string_view help)
    {
        return add(key, help, {.rows = std::make_shared<Records>(std::move(records))});
    }

    template <class Enum, std::size_t Count>
    RecordBuilder& choice(std::string_view key, Enum& value, const EnumNames<Enum, Count>& names,
                          std::string_view help)
    {
        const auto get = [&value, names] { return std::string{names[value]}; };
        const auto set = [&value, names](const FieldValue& given) {
            value = names.find(fieldText(given)).value_or(value);
        };
        return add(key, help, {{}, get, set}).among(names.all());
    }

    template <class Enum, std::size_t Count>
    RecordBuilder& choices(std::string_view key, std::vector<Enum>& values,
                           const EnumNames<Enum, Count>& names, std::string_view help)
    {
        const auto get = [&values, names] {
            return transformed(values, [&names](Enum value) { return std::string{names[value]}; });
        };
        const auto set = [&values, names](const FieldValue& given) {
            values.clear();
            for (const std::string& text : std::get<std::vector<std::string>>(given)) {
                values.push_back(names.find(text).value_or(Enum{}));
            }
        };
        return add(key, help, {{.isList = true}, get, set}).among(names.all());
    }

private:
    template <class T>
    static Property boundTo(T& value, Field field)
    {
        return {std::move(field), [&value] { return value; },
                [&value](const FieldValue& given) { value = std::get<T>(given); }};
    }

    RecordBuilder& add(std::string_view key, std::string_view help, Property property)
    {
        property.name = key;
        property.help = help;
        property.group = m_group;
        m_record.properties.push_back(std::move(property));
        return *this;
    }

    Record m_record;
    std::string_view m_group;
};

/// A view of `items`, each of which `describe` makes a record of.
template <class T>
Records recordsOver(std::vector<T>& items, Record (*describe)(T&))
{
    return {.count = [&items] { return countOf(items); },
            .at = [&items, describe](int index) { return describe(items.at(index)); },
            .blank =
                [describe] {
                    const auto item = std::make_shared<T>();
                    Record record = describe(*item);
                    record.owner = item;
                    return record;
                },
            .insert =
                [&items](int index, std::optional<int> copied) {
                    items.insert(items.begin() + index, copied ? items.at(*copied) : T{});
                },
            .erase = [&items](int index) { items.erase(items.begin() + index); }};
}

} // namespace mattock
