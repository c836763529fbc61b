#include "generators/core/parameters.h"

#include "model/problems/problem.h"

#include <fmt/core.h>

namespace mattock {

namespace {

const Parameter& named(const Parameters& parameters, std::string_view name)
{
    const Parameter* parameter = findNamed(parameters, name);
    if (parameter == nullptr) {
        std::vector<std::string> names = namesOf(parameters);
        std::erase_if(names, [](const std::string& each) { return each.find('.') != std::string::npos; });
        throw Failure{"bad-parameter",
                      fmt::format("there is no parameter '{}'; this generator has {}", name, listed(names))};
    }
    return *parameter;
}

} // namespace

void requireSuits(const Field& parameter, const FieldValue& value)
{
    if (suits(value, parameter)) {
        return;
    }
    std::string wanted = parameter.type == FieldType::Flag ? "true or false" : "text";
    if (parameter.type == FieldType::Integer) {
        wanted = fmt::format("a whole number from {} to {}", parameter.min, parameter.max);
    } else if (!parameter.choices.empty()) {
        wanted = listed(parameter.choices, "or");
    }
    throw Failure{"bad-parameter",
                  fmt::format("{} must be {}, not '{}'", parameter.name, wanted, fieldText(value))};
}

FieldValue parseParameter(const Parameters& parameters, std::string_view name, std::string_view text)
{
    const Parameter& parameter = named(parameters, name);
    if (parameter.type == FieldType::Flag) {
        // A command line may spell a flag in more ways than a field's own two.
        const std::string word = lowered(trimmed(text));
        const bool on = contains(std::array{"true", "yes", "on", "1"}, word);
        if (on || contains(std::array{"false", "no", "off", "0"}, word)) {
            return on;
        }
    }
    FieldValue value = parseValue(text, parameter.type);
    requireSuits(parameter, value);
    return value;
}

FieldValues completed(const Parameters& parameters, FieldValues values)
{
    for (const auto& [name, value] : values) {
        requireSuits(named(parameters, name), value);
    }
    for (const Parameter& parameter : parameters) {
        values.try_emplace(parameter.name, parameter.defaultValue);
    }
    return values;
}

void requireOrder(std::string_view low, int least, std::string_view high, int most)
{
    if (least > most) {
        throw Failure{"bad-parameter",
                      fmt::format("{} is {}, which is above {} at {}", low, least, high, most)};
    }
}

} // namespace mattock
