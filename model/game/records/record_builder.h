#pragma once

#include "model/game/records/property.h"

namespace mattock {

/// Binds the members of a struct to the properties of a record.
class RecordBuilder {
public:
    explicit RecordBuilder(UnknownFields& unknown) : m_record{.unknown = &unknown} {}

    Record done() { return std::move(m_record); }

    /// The heading for the properties that follow.
    RecordBuilder& group(std::string_view heading);
    /// Says that a file must give the property just added.
    RecordBuilder& required();
    /// Holds the property just added to these choices.
    RecordBuilder& among(std::vector<std::string> names);

    RecordBuilder& name(std::string& value);
    RecordBuilder& number(std::string_view key, int& value, int min, int max, std::string_view help);
    /// From 0 to the limit for health, strength and the like.
    RecordBuilder& amount(std::string_view key, int& value, std::string_view help);
    RecordBuilder& percent(std::string_view key, int& value, std::string_view help);
    RecordBuilder& limit(std::string_view key, std::optional<int>& value, int max, std::string_view help);
    RecordBuilder& flag(std::string_view key, bool& value, std::string_view help);
    RecordBuilder& glyph(std::string_view key, char& value, std::string_view help);
    RecordBuilder& color(std::string_view key, Color& value, std::string_view help);
    RecordBuilder& texts(std::string_view key, std::vector<std::string>& values, std::string_view help);
    RecordBuilder& reference(std::string_view key, std::string& value, ContentList source,
                             std::string_view help);
    RecordBuilder& references(std::string_view key, std::vector<std::string>& values, ContentList source,
                              std::string_view help);
    RecordBuilder& rows(std::string_view key, Records records, std::string_view help);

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
            std::vector<std::string> texts(values.size());
            std::ranges::transform(values, texts.begin(), [&names](Enum value) { return names[value]; });
            return texts;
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
    RecordBuilder& add(std::string_view key, std::string_view help, Property property);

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
