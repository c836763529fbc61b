#pragma once

#include "model/collections.h"
#include "model/fields/field.h"

#include <functional>

namespace mattock {

enum class ParameterGroup { Layout, Pieces, Route, Population, Decor, Rerolls };

/// How a number follows a campaign's dungeon size: as the length of a side does, or as the area.
enum class Scaling { None, Side, Area };

/// A field of a pass, and the section of the form that it comes in.
struct Parameter : Field {
    ParameterGroup group = ParameterGroup::Layout;
    Scaling scaling = Scaling::None;
    /// It speaks of other passes, so a named generator does not offer it.
    bool needsList = false;
};

using Parameters = std::vector<Parameter>;

/// Text that is empty by default, for a pass that reads its values by name.
inline Parameter textParameter(ParameterGroup group, std::string_view name, std::string help)
{
    return {{.name = std::string{name}, .defaultValue = std::string{}, .help = std::move(help)}, group};
}

/// Reads a value as typed after `--set NAME=`. Throws a `Failure` for an unknown name or an unfit value.
FieldValue parseParameter(const Parameters& parameters, std::string_view name, std::string_view text);
/// `values` with defaults for those left out. Throws a `Failure` for an unknown name or an unfit value.
FieldValues completed(const Parameters& parameters, FieldValues values);
/// Throws a `Failure` unless the parameter can hold the value.
void requireSuits(const Field& parameter, const FieldValue& value);
/// Throws a `Failure` unless `least`, the value of the parameter `low`, is at most `most`, that of `high`.
void requireOrder(std::string_view low, int least, std::string_view high, int most);

/// Binds parameters to the members of a struct, whose initial values are the defaults.
template <class Settings>
class ParameterTable {
public:
    explicit ParameterTable(ParameterGroup group = ParameterGroup::Layout) : m_group{group} {}

    ParameterTable& number(std::string name, int Settings::* member, int min, int max, std::string help)
    {
        return add(
            std::move(name), member, std::move(help),
            {.type = FieldType::Integer, .min = static_cast<double>(min), .max = static_cast<double>(max)});
    }

    ParameterTable& percent(std::string name, int Settings::* member, std::string help,
                            FieldUnit unit = FieldUnit::Percent)
    {
        return add(std::move(name), member, std::move(help),
                   {.type = FieldType::Integer, .max = 100, .unit = unit});
    }

    ParameterTable& flag(std::string name, bool Settings::* member, std::string help)
    {
        return add(std::move(name), member, std::move(help), {.type = FieldType::Flag});
    }

    /// With a `source`, it is a choice among the names in that list.
    ParameterTable& text(std::string name, std::string Settings::* member, std::string help,
                         const std::string& source = {})
    {
        return add(std::move(name), member, std::move(help),
                   {.type = source.empty() ? FieldType::Text : FieldType::Choice, .source = source});
    }

    /// One of `names`, which must outlive the table.
    template <class Enum, std::size_t Count>
    ParameterTable& choice(std::string name, Enum Settings::* member, const EnumNames<Enum, Count>& names,
                           std::string help)
    {
        return addWith({.name = std::move(name),
                        .type = FieldType::Choice,
                        .defaultValue = std::string{names[Settings{}.*member]},
                        .choices = names.all(),
                        .help = std::move(help)},
                       [member, &names](Settings& settings, const FieldValue& value) {
                           settings.*member = names.find(fieldText(value)).value_or(settings.*member);
                       });
    }

    /// Whatever a file gives, for the pass to make sense of. `source` tells a form which editor to use.
    ParameterTable& value(std::string name, FieldValue Settings::* member, std::string help,
                          std::string source)
    {
        return addWith({.name = std::move(name),
                        .type = FieldType::Any,
                        .defaultValue = Settings{}.*member,
                        .source = std::move(source),
                        .help = std::move(help)},
                       [member](Settings& settings, const FieldValue& value) { settings.*member = value; });
    }

    /// Keeps the parameter that was added last from the named generators.
    ParameterTable& onlyInLists()
    {
        m_parameters.back().needsList = true;
        return *this;
    }

    /// Makes the number that was added last follow the dungeon's size.
    ParameterTable& scaledAs(Scaling scaling)
    {
        m_parameters.back().scaling = scaling;
        return *this;
    }

    const Parameters& parameters() const { return m_parameters; }

    /// `values` must have been `completed`. A parameter that the generator does not offer keeps its default.
    Settings bind(const FieldValues& values) const
    {
        Settings settings;
        for (std::size_t i = 0; i < m_parameters.size(); ++i) {
            if (const auto value = values.find(m_parameters[i].name); value != values.end()) {
                m_setters[i](settings, value->second);
            }
        }
        return settings;
    }

private:
    using Setter = std::function<void(Settings&, const FieldValue&)>;

    template <class Value>
    ParameterTable& add(std::string name, Value Settings::* member, std::string help, Field field)
    {
        field.name = std::move(name);
        field.help = std::move(help);
        field.defaultValue = Settings{}.*member;
        return addWith(std::move(field), [member](Settings& settings, const FieldValue& value) {
            settings.*member = std::get<Value>(value);
        });
    }

    ParameterTable& addWith(Field field, Setter setter)
    {
        m_parameters.push_back({std::move(field), m_group});
        m_setters.push_back(std::move(setter));
        return *this;
    }

    ParameterGroup m_group;
    Parameters m_parameters;
    std::vector<Setter> m_setters;
};

} // namespace mattock
