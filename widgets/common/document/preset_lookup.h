#pragma once

#include "generators/catalogue/catalogue.h"
#include "model/project/project.h"

namespace mattock {

/// Null for a preset that names a generator, or a version of one, that this Mattock lacks.
inline const Generator* generatorOf(const Preset& preset)
{
    const auto found = std::ranges::find_if(allGenerators(), [&preset](const Generator& generator) {
        return generator.id == preset.generator && generator.version == preset.generatorVersion;
    });
    return found == allGenerators().end() ? nullptr : &*found;
}

/// The kind of piece that a preset builds its levels from, if any.
inline std::optional<PieceKind> kindBuiltBy(const Preset& preset)
{
    const Generator* generator = generatorOf(preset);
    return generator != nullptr ? generator->builtFrom : std::nullopt;
}

/// The preset to show first: the one with the most pieces to build from. Empty if the project has none.
inline std::string richestPreset(const Project& project)
{
    const auto promise = [&project](const Preset& preset) {
        const auto kind = kindBuiltBy(preset);
        const auto pieces = std::ranges::count(project.pieces, kind, &Piece::kind);
        // A flow may ask for none of them.
        return std::pair{kind && pieces == 0 ? -1 : pieces, preset.generator != flowGenerator};
    };
    const auto best = std::ranges::max_element(project.presets, {}, promise);
    return best == project.presets.end() ? std::string{} : best->name;
}

} // namespace mattock
