#pragma once

#include "generators/core/parameters.h"

#include <functional>

namespace mattock {

/// What a `ParameterTable` is whatever its struct. Dozens of passes have one, so all that can be is out of
/// line.
class ParameterBindings {
public:
    const Parameters& parameters() const { return m_parameters; }

    /// Gives `settings`, which must be of the table's struct, the values that it has parameters for.
    void apply(void* settings, const FieldValues& values) const;

protected:
    using Setter = std::function<void(void* settings, const FieldValue&)>;

    explicit ParameterBindings(ParameterGroup group) : m_group{group} {}

    /// Returns the parameter, for what else there is to say of it.
    Parameter& add(std::string_view name, std::string_view help, FieldType type, const FieldValue& usual,
                   Setter setter);
    Parameter& last() { return m_parameters.back(); }

private:
    ParameterGroup m_group;
    Parameters m_parameters;
    std::vector<Setter> m_setters;
};

/// Binds parameters to the members of a struct, whose initial values are the defaults.
template <class Settings>
class ParameterTable : public ParameterBindings {
public:
    explicit ParameterTable(ParameterGroup group = ParameterGroup::Layout) : ParameterBindings{group} {}

    ParameterTable& number(std::string_view name, int Settings::* member, int min, int max,
                           std::string_view help)
    {
        Parameter& parameter = addMember(name, member, help, FieldType::Integer);
        parameter.min = min;
        parameter.max = max;
        return *this;
    }

    ParameterTable& percent(std::string_view name, int Settings::* member, std::string_view help,
                            FieldUnit unit = FieldUnit::Percent)
    {
        number(name, member, 0, 100, help).last().unit = unit;
        return *this;
    }

    ParameterTable& flag(std::string_view name, bool Settings::* member, std::string_view help)
    {
        addMember(name, member, help, FieldType::Flag);
        return *this;
    }

    /// With a `source`, it is a choice among the names in that list.
    ParameterTable& text(std::string_view name, std::string Settings::* member, std::string_view help,
                         std::string_view source = {})
    {
        addMember(name, member, help, source.empty() ? FieldType::Text : FieldType::Choice).source = source;
        return *this;
    }

    /// One of `names`, which must outlive the table.
    template <class Enum, std::size_t Count>
    [[gnu::cold]] ParameterTable& choice(std::string_view name, Enum Settings::* member,
                                         const EnumNames<Enum, Count>& names, std::string_view help)
    {
        const auto set = [member, &names](void* settings, const FieldValue& value) {
            static_cast<Settings*>(settings)->*member = names.find(fieldText(value)).value_or(Enum{});
        };
        add(name, help, FieldType::Choice, std::string{names[Settings{}.*member]}, set).choices = names.all();
        return *this;
    }

    /// Whatever a file gives, for the pass to make sense of. `source` tells a form which editor to use.
    ParameterTable& value(std::string_view name, FieldValue Settings::* member, std::string_view help,
                          std::string_view source)
    {
        addMember(name, member, help, FieldType::Any).source = source;
        return *this;
    }

    /// Keeps the parameter that was added last from the named generators.
    ParameterTable& onlyInLists()
    {
        last().needsList = true;
        return *this;
    }

    /// Makes the number that was added last follow the dungeon's size.
    ParameterTable& scaledAs(Scaling scaling)
    {
        last().scaling = scaling;
        return *this;
    }

    /// `values` must have been `completed`. A parameter that the generator does not offer keeps its default.
    Settings bind(const FieldValues& values) const
    {
        Settings settings;
        apply(&settings, values);
        return settings;
    }

private:
    template <class Value>
    [[gnu::cold, gnu::noinline]] Parameter& addMember(std::string_view name, Value Settings::* member,
                                                      std::string_view help, FieldType type)
    {
        return add(name, help, type, Settings{}.*member, [member](void* settings, const FieldValue& value) {
            if constexpr (std::is_same_v<Value, FieldValue>) {
                static_cast<Settings*>(settings)->*member = value;
            } else {
                static_cast<Settings*>(settings)->*member = std::get<Value>(value);
            }
        });
    }
};

} // namespace mattock
