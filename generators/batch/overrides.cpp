#include "generators/batch/overrides.h"

#include "generators/core/catalogue.h"

namespace mattock {

Preset withOverrides(Preset preset, ParameterValues overrides)
{
    overrides.merge(preset.parameters);
    preset.parameters = std::move(overrides);
    return preset;
}

ParameterValues changedOverrides(const Preset& preset, ParameterValues overrides, ParameterValues changes)
{
    ParameterValues usual = preset.parameters;
    for (const Parameter& parameter : findGenerator(preset).parameters) {
        usual.try_emplace(parameter.name, parameter.defaultValue);
    }
    changes.merge(overrides);
    std::erase_if(changes, [&usual](const auto& change) { return contains(usual, change); });
    return changes;
}

} // namespace mattock
