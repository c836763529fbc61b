#pragma once

#include "model/level/level.h"

namespace mattock {

/// A generator with chosen parameters and a look, under a name.
struct Preset {
    std::string name;
    std::string generator;
    /// Stays as saved, so that a seed keeps its level when the generator gains a newer version.
    int generatorVersion = 1;
    /// Those left out take the generator's defaults.
    ParameterValues parameters;
    /// The project's default theme if empty.
    std::string theme;
    Color ambient = defaultAmbient;
    UnknownFields unknown;

    bool operator==(const Preset&) const = default;
};

/// One level to be made.
struct LevelOrder {
    Preset preset;
    Seed seed;
    int depth = 1;

    bool operator==(const LevelOrder&) const = default;
};

} // namespace mattock
