#include "generators/catalogue/dungeon_size.h"

#include "generators/catalogue/catalogue.h"

namespace mattock {

namespace {

/// The percentage that scales both sides so that the area scales by `percent`.
int sidePercentOf(int percent)
{
    int root = 1;
    while ((root + 1) * (root + 1) <= percent * 100) {
        ++root;
    }
    return root;
}

} // namespace

LevelOrder resized(LevelOrder order, int percent, const Project& project)
{
    if (percent == 100) {
        return order;
    }
    Preset& preset = order.preset;
    const Generator& generator = findGenerator(preset, project);
    const FieldValues values = completed(generator.parameters, preset.parameters);
    for (const Parameter& parameter : generator.parameters) {
        if (parameter.scaling != Scaling::None) {
            const int factor = parameter.scaling == Scaling::Side ? sidePercentOf(percent) : percent;
            const int scaled = ((std::get<int>(values.at(parameter.name)) * factor) + 50) / 100;
            preset.parameters[parameter.name] =
                std::clamp(scaled, parameter.wholeMin(), parameter.wholeMax());
        }
    }
    for (const Pass& pass : generator.passes) {
        if (pass.fitScaled != nullptr) {
            pass.fitScaled(order, values, project);
        }
    }
    return order;
}

} // namespace mattock
