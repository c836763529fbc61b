#pragma once

#include "generators/catalogue/catalogue.h"
#include "model/project/project.h"

namespace mattock {

/// Null for a preset that names a generator, or a version of one, that this Mattock lacks. It knows nothing
/// of a list's passes.
inline const Generator* generatorOf(const Preset& preset)
{
    const auto found = std::ranges::find_if(allGenerators(), [&preset](const Generator& generator) {
        return generator.id == preset.generator && generator.version == preset.generatorVersion;
    });
    return found == allGenerators().end() ? nullptr : &*found;
}

/// All that can be overridden; nothing if its generator is unknown.
inline Parameters parametersOf(const Preset& preset)
{
    return generatorOf(preset) != nullptr ? findGenerator(preset).parameters : Parameters{};
}

/// The kind of piece that a preset, or the first of its passes, builds its levels from, if any.
inline std::optional<PieceKind> kindBuiltBy(const Preset& preset)
{
    const Pass* layout = generatorOf(preset) != nullptr ? passWithId(preset.layout()) : nullptr;
    return layout != nullptr ? layout->builtFrom : std::nullopt;
}

/// The preset to show first: the one with the most pieces to build from. Empty if the project has none.
inline std::string richestPreset(const Project& project)
{
    const auto promise = [&project](const Preset& preset) {
        const auto kind = kindBuiltBy(preset);
        const auto pieces = std::ranges::count(project.pieces, kind, &Piece::kind);
        // A flow may ask for none of them, and a list is more to take in.
        return std::tuple{kind && pieces == 0 ? -1 : pieces, preset.layout() != flowGenerator,
                          preset.passes.empty()};
    };
    const auto best = std::ranges::max_element(project.presets, {}, promise);
    return best == project.presets.end() ? std::string{} : best->name;
}

} // namespace mattock
