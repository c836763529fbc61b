#include "generators/catalogue/overrides.h"

#include "generators/catalogue/catalogue.h"
#include "generators/catalogue/listed_presets.h"

namespace mattock {

FieldValues changedOverrides(const Preset& preset, FieldValues overrides, FieldValues changes)
{
    FieldValues usual = preset.parameters;
    const Generator generator = findGenerator(preset);
    for (const Parameter& parameter : generator.parameters) {
        usual.try_emplace(parameter.name, parameter.defaultValue);
    }
    // Where the passes of a list disagree, any value changes one of them.
    for (const Preset& step : preset.passes.empty() ? std::vector<Preset>{} : presetsOfPasses(preset)) {
        const Pass* pass = passWithId(step.generator);
        for (const Parameter& parameter :
             pass != nullptr ? std::span{pass->parameters} : std::span<const Parameter>{}) {
            const auto own = step.parameters.find(parameter.name);
            if (!contains(usual, FieldValues::value_type{parameter.name, own != step.parameters.end()
                                                                             ? own->second
                                                                             : parameter.defaultValue})) {
                usual.erase(parameter.name);
            }
        }
    }
    changes.merge(overrides);
    std::erase_if(changes, [&usual](const auto& change) { return contains(usual, change); });
    return changes;
}

} // namespace mattock
