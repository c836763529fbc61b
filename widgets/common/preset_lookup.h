#pragma once

#include "generators/core/catalogue.h"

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

} // namespace mattock
