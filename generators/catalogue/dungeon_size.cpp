#include "generators/catalogue/dungeon_size.h"

#include "generators/catalogue/catalogue.h"
#include "generators/catalogue/listed_presets.h"
#include "generators/layouts/layouts.h"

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

int scaledBy(int number, int percent)
{
    return ((number * percent) + 50) / 100;
}

/// Returns the values as they were, with every default.
FieldValues scaleValues(FieldValues& values, const Parameters& parameters, int percent)
{
    FieldValues usual = completed(parameters, values);
    for (const Parameter& parameter : parameters) {
        if (parameter.scaling != Scaling::None) {
            const int factor = parameter.scaling == Scaling::Side ? sidePercentOf(percent) : percent;
            values[parameter.name] = std::clamp(scaledBy(std::get<int>(usual.at(parameter.name)), factor),
                                                parameter.wholeMin(), parameter.wholeMax());
        }
    }
    return usual;
}

/// Its edges move, so that areas which met still meet. One that a layout fits in stays so.
Rect scaledArea(Rect area, int percent)
{
    const int factor = sidePercentOf(percent);
    const auto scaled = [factor](int from, int length) {
        const int end = scaledBy(from + length, factor);
        const int side = std::max(std::min(length, leastInlaidSide), end - scaledBy(from, factor));
        return std::pair{std::max(0, end - side), side};
    };
    const auto [x, width] = scaled(area.x, area.width);
    const auto [y, height] = scaled(area.y, area.height);
    return {x, y, width, height};
}

} // namespace

LevelOrder resized(LevelOrder order, int percent, const Project& project)
{
    if (percent == 100) {
        return order;
    }
    Preset& preset = order.preset;
    const auto scale = [&](FieldValues& values, const Parameters& parameters, const Pass* pass) {
        const FieldValues usual = scaleValues(values, parameters, percent);
        if (pass != nullptr && pass->fitScaled != nullptr) {
            pass->fitScaled(values, usual, order.depth, project);
        }
    };
    const Generator generator = findGenerator(preset, project);
    if (preset.generator != customGenerator) {
        scale(preset.parameters, generator.parameters, passWithId(generator.id));
        return order;
    }
    requireSound(preset);
    foldOverrides(preset.parameters, preset.passes);
    scale(preset.parameters, findGenerator(customGenerator).parameters, nullptr);
    for (ListedPass& entry : preset.passes) {
        if (entry.isOn) {
            const Pass& pass = findPass(entry.pass);
            scale(entry.values, pass.parameters, &pass);
        }
        if (entry.scope.area) {
            entry.scope.area = scaledArea(*entry.scope.area, percent);
        }
    }
    return order;
}

} // namespace mattock
