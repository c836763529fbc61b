#pragma once

#include "model/game/records/property.h"

#include <cmath>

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
        return add(key, help,
                   boundTo(value, {.type = FieldType::Integer,
                                   .min = static_cast<double>(min),
                                   .max = static_cast<double>(max)}));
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
        return add(key, help,
                   {{.type = FieldType::Integer, .max = static_cast<double>(max), .unit = FieldUnit::Limit},
                    get,
                    set});
    }

    RecordBuilder& flag(std::string_view key, bool& value, std::string_view help)
    {
        return add(key, help, boundTo(value, {.type = FieldType::Flag}));
    }

    RecordBuilder& text(std::string_view key, std::string& value, std::string_view help)
    {
        return add(key, help, boundTo(value, {}));
    }

    /// One end of a range, which is `open` where it has no value.
    RecordBuilder& bound(std::string_view key, double& value, double open, std::string_view help)
    {
        const auto get = [&value, open] { return value == open ? noValue() : value; };
        const auto set = [&value, open](const FieldValue& given) {
            const auto* number = std::get_if<double>(&given);
            value = number != nullptr ? *number : open;
        };
        return add(key, help,
                   {{.type = FieldType::Number, .min = -std::abs(open), .max = std::abs(open)}, get, set});
    }

    /// The default of `field`, whose type must have been added before it.
    RecordBuilder& defaultOf(std::string_view key, Field& field, std::string_view help)
    {
        const auto get = [&field] { return field.defaultValue; };
        const auto set = [&field](const FieldValue& given) { field.defaultValue = conformed(given, field); };
        return add(key, help, {{.type = FieldType::Any}, get, set});
    }

    /// Its four parts, with `prefix` before each key.
    RecordBuilder& glow(const std::string& prefix, Glow& value, int leastRadius)
    {
        return number(prefix + "radius", value.radius, leastRadius, limits::lightRadius, "How far it shines")
            .color(prefix + "color", value.color, "The colour of its light")
            .number(prefix + "intensity", value.intensity, 0, limits::lightIntensity, "In percent")
            .percent(prefix + "flicker", value.flicker, "How far it wavers on screen, in percent");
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
            return transformed(values, [&names](Enum value) { return FieldItem{std::string{names[value]}}; });
        };
        const auto set = [&values, names](const FieldValue& given) {
            values.clear();
            for (const std::string& text : textsOf(given)) {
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

    static Property boundTo(std::vector<std::string>& values, Field field)
    {
        return {std::move(field), [&values] { return listOf(values); },
                [&values](const FieldValue& given) { values = textsOf(given); }};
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
