#include "model/map/listed_pass.h"

namespace mattock {

void fixStreams(PassList& passes)
{
    std::map<std::string_view, int> counts;
    for (ListedPass& entry : passes) {
        entry.stream = entry.stream.value_or(counts[entry.pass]++);
    }
}

void omitUsualStreams(PassList& passes)
{
    std::map<std::string_view, int> counts;
    for (ListedPass& entry : passes) {
        if (entry.stream == counts[entry.pass]++) {
            entry.stream.reset();
        }
    }
}

std::string_view parameterInKey(std::string_view key)
{
    return key.substr(key.rfind('.') + 1);
}

const FieldValue* overrideFor(const ListedPass& pass, std::string_view parameter,
                              const FieldValues& overrides)
{
    auto found = overrides.find(pass.label() + '.' + std::string{parameter});
    found = found != overrides.end() ? found : overrides.find(parameter);
    return found != overrides.end() ? &found->second : nullptr;
}

FieldValues flattened(const FieldValues& overrides, const PassList& passes)
{
    FieldValues values = overrides;
    for (const ListedPass& entry : passes) {
        if (!entry.isOn) {
            continue;
        }
        for (const auto& [key, value] : overrides) {
            if (const std::string_view name = parameterInKey(key);
                key == entry.label() + '.' + std::string{name}) {
                values.emplace(name, value);
            }
        }
        values.insert(entry.values.begin(), entry.values.end());
    }
    return values;
}

} // namespace mattock
