#pragma once

#include "model/collections.h"
#include "model/level/level.h"

#include <functional>

namespace mattock {

/// How a parameter is best shown and edited. Its value is a number, a flag or text.
enum class ParameterStyle {
    Number,
    Percent,
    /// A percentage that totals 100 with the generator's other shares.
    Share,
    Flag,
    Text,
    Terrain,
    EncounterTable,
    LootTable,
};

enum class ParameterGroup { Layout, Pieces, Route, Population, Decor, Rerolls };

/// How a number follows a campaign's dungeon size: as the length of a side does, or as the area.
enum class Scaling { None, Side, Area };

/// The one description that forms, `--set`, help, JSON and validation all work from.
struct Parameter {
    std::string name;
    ParameterStyle style = ParameterStyle::Number;
    ParameterGroup group = ParameterGroup::Layout;
    ParameterValue defaultValue;
    /// Numbers only.
    int min = 0;
    int max = 0;
    std::string help;
    Scaling scaling = Scaling::None;

    bool isNumber() const { return std::holds_alternative<int>(defaultValue); }
    /// `integer`, `boolean` or `text`.
    std::string_view typeName() const;
};

using Parameters = std::vector<Parameter>;

/// Reads a value as typed after `--set NAME=`. Throws a `Failure` for an unknown name or an unfit value.
ParameterValue parseParameter(const Parameters& parameters, std::string_view name, std::string_view text);
/// `values` with defaults for those left out. Throws a `Failure` for an unknown name or an unfit value.
ParameterValues completed(const Parameters& parameters, ParameterValues values);
std::string textOf(const ParameterValue& value);
/// The value of that name as text; empty if `values` has none.
std::string textIn(const ParameterValues& values, std::string_view name);
/// Throws a `Failure` unless `least`, the value of the parameter `low`, is at most `most`, that of `high`.
void requireOrder(std::string_view low, int least, std::string_view high, int most);

/// Binds parameters to the fields of a struct, whose initial values are the defaults.
template <class Settings>
class ParameterTable {
public:
    explicit ParameterTable(ParameterGroup group = ParameterGroup::Layout) : m_group{group} {}

    ParameterTable& number(std::string name, int Settings::* field, int min, int max, std::string help)
    {
        return add(Parameter{.name = std::move(name), .min = min, .max = max, .help = std::move(help)},
                   field);
    }

    ParameterTable& percent(std::string name, int Settings::* field, std::string help,
                            ParameterStyle style = ParameterStyle::Percent)
    {
        return add(Parameter{.name = std::move(name), .style = style, .max = 100, .help = std::move(help)},
                   field);
    }

    ParameterTable& flag(std::string name, bool Settings::* field, std::string help)
    {
        return add(Parameter{.name = std::move(name), .style = ParameterStyle::Flag, .help = std::move(help)},
                   field);
    }

    ParameterTable& text(std::string name, std::string Settings::* field, std::string help,
                         ParameterStyle style = ParameterStyle::Text)
    {
        return add(Parameter{.name = std::move(name), .style = style, .help = std::move(help)}, field);
    }

    /// Makes the number that was added last follow the dungeon's size.
    ParameterTable& scaledAs(Scaling scaling)
    {
        m_parameters.back().scaling = scaling;
        return *this;
    }

    const Parameters& parameters() const { return m_parameters; }

    /// `values` must have been `completed`. A parameter that the generator does not offer keeps its default.
    Settings bind(const ParameterValues& values) const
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
    template <class Value>
    ParameterTable& add(Parameter parameter, Value Settings::* field)
    {
        parameter.group = m_group;
        parameter.defaultValue = Settings{}.*field;
        m_parameters.push_back(std::move(parameter));
        m_setters.emplace_back([field](Settings& settings, const ParameterValue& value) {
            settings.*field = std::get<Value>(value);
        });
        return *this;
    }

    ParameterGroup m_group;
    Parameters m_parameters;
    std::vector<std::function<void(Settings&, const ParameterValue&)>> m_setters;
};

} // namespace mattock
