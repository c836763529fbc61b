#include "generators/lab/pin_restore.h"

#include "generators/lab/pin_check.h"

namespace mattock {

Patch patchToRestore(const Project& project, const Preset& preset, const Pin& pin, Project earlier,
                     Preset earlierPreset, const Watcher& watcher)
{
    earlier.presets = project.presets;
    earlierPreset.name = preset.name;
    earlierPreset.expectations = preset.expectations;
    earlierPreset.pins = preset.pins;
    Patch patch = patchBetween(project, earlier);
    patch.emplace_back(EditOf<Preset>{preset, std::move(earlierPreset)});

    const auto restores = [&](const Patch& tried) {
        Project patched = project;
        applyPatch(patched, tried);
        const PreparedProject prepared{std::move(patched)};
        return !inspectPin(prepared, prepared.project().preset(preset.name), pin, watcher).changed();
    };
    if (!restores(patch)) {
        throw Failure{"pin-changed", "no edit of this session accounts for the change"};
    }
    for (int index = countOf(patch) - 1; index >= 0; --index) {
        Patch fewer = patch;
        fewer.erase(fewer.begin() + index);
        if (restores(fewer)) {
            patch = std::move(fewer);
        }
    }
    return patch;
}

} // namespace mattock
