#include "generators/core/parameters.h"

#include "model/problem.h"

#include <fmt/core.h>

namespace mattock {

namespace {

const Parameter& named(const Parameters& parameters, std::string_view name)
{
    const Parameter* parameter = findNamed(parameters, name);
    if (parameter == nullptr) {
        throw Failure{"bad-parameter", fmt::format("there is no parameter '{}'; this generator has {}", name,
                                                   listed(namesOf(parameters)))};
    }
    return *parameter;
}

[[noreturn]] void reject(const Parameter& parameter, std::string_view given)
{
    const std::string wanted = std::visit(Overloaded{[&](int) {
                                                         return fmt::format("a whole number from {} to {}",
                                                                            parameter.min, parameter.max);
                                                     },
                                                     [](bool) { return std::string{"true or false"}; },
                                                     [](const std::string&) { return std::string{"text"}; }},
                                          parameter.defaultValue);
    throw Failure{"bad-parameter", fmt::format("{} must be {}, not '{}'", parameter.name, wanted, given)};
}

void check(const Parameter& parameter, const ParameterValue& value)
{
    const int* number = std::get_if<int>(&value);
    if (value.index() != parameter.defaultValue.index()
        || (number != nullptr && (*number < parameter.min || *number > parameter.max))) {
        reject(parameter, textOf(value));
    }
}

} // namespace

std::string_view Parameter::typeName() const
{
    constexpr std::array<std::string_view, 3> names{"integer", "boolean", "text"};
    return names.at(defaultValue.index());
}

ParameterValue parseParameter(const Parameters& parameters, std::string_view name, std::string_view text)
{
    const Parameter& parameter = named(parameters, name);
    ParameterValue value = std::string{text};
    if (const auto number = parseInt(trimmed(text)); number && parameter.isNumber()) {
        value = *number;
    } else if (parameter.style == ParameterStyle::Flag) {
        const std::string word = lowered(trimmed(text));
        const bool on = contains(std::array{"true", "yes", "on", "1"}, word);
        if (on || contains(std::array{"false", "no", "off", "0"}, word)) {
            value = on;
        }
    }
    check(parameter, value);
    return value;
}

ParameterValues completed(const Parameters& parameters, ParameterValues values)
{
    for (const auto& [name, value] : values) {
        check(named(parameters, name), value);
    }
    for (const Parameter& parameter : parameters) {
        values.try_emplace(parameter.name, parameter.defaultValue);
    }
    return values;
}

std::string textOf(const ParameterValue& value)
{
    return std::visit([](const auto& held) { return fmt::format("{}", held); }, value);
}

std::string textIn(const ParameterValues& values, std::string_view name)
{
    const auto value = values.find(name);
    return value == values.end() ? std::string{} : textOf(value->second);
}

void requireOrder(std::string_view low, int least, std::string_view high, int most)
{
    if (least > most) {
        throw Failure{"bad-parameter",
                      fmt::format("{} is {}, which is above {} at {}", low, least, high, most)};
    }
}

} // namespace mattock
