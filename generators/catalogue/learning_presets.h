#pragma once

#include "generators/catalogue/listed_presets.h"
#include "generators/learn/examples.h"

namespace mattock {

/// Whether the preset, or a pass of its list, has the piece as an example.
inline bool learnsFrom(const Preset& preset, const Piece& piece)
{
    const auto admits = [&piece](const Preset& pass) {
        return pass.generator == learnGenerator && ExampleChoice::in(pass.parameters).admits(piece);
    };
    return std::ranges::any_of(preset.passes,
                               [](const ListedPass& entry) { return entry.pass == learnGenerator; })
               ? std::ranges::any_of(presetsOfPasses(preset), admits)
               : admits(preset);
}

} // namespace mattock
