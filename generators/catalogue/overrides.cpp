#include "generators/catalogue/overrides.h"

#include "generators/catalogue/catalogue.h"

namespace mattock {

FieldValues changedOverrides(const Preset& preset, FieldValues overrides, FieldValues changes)
{
    FieldValues usual = preset.parameters;
    const Generator generator = findGenerator(preset);
    for (const Parameter& parameter : generator.parameters) {
        usual.try_emplace(parameter.name, parameter.defaultValue);
    }
    changes.merge(overrides);
    std::erase_if(changes, [&usual](const auto& change) { return contains(usual, change); });
    return changes;
}

} // namespace mattock
