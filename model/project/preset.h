#pragma once

#include "model/map/level.h"

#include <memory>

namespace mattock {

/// A seed whose level the designer wants to stay as it is.
struct Pin {
    Seed seed;
    int depth = 1;
    /// Rerolled stages, frozen rooms and the like, which go over the preset's parameters for this seed alone.
    FieldValues overrides;
    std::string note;
    /// The level as it was last accepted. Never null.
    std::shared_ptr<const Level> accepted;
    UnknownFields unknown;

    bool operator==(const Pin& other) const;
};

/// A generator with chosen parameters and a look, under a name.
struct Preset {
    std::string name;
    std::string generator;
    /// Stays as saved, so that a preset from a newer Mattock is refused rather than given other levels.
    int generatorVersion = 1;
    /// Those left out take the generator's defaults.
    FieldValues parameters;
    /// The project's default theme if empty.
    std::string theme;
    Color ambient = defaultAmbient;
    /// Searches, such as `path_length >= 60`, that every level should match. Like pins, they shape no level.
    std::vector<std::string> expectations;
    std::vector<Pin> pins;
    UnknownFields unknown;
    /// The theme of each room that has one of these tags, unless its piece has its own.
    std::map<std::string, std::string, std::less<>> tagThemes;

    bool operator==(const Preset&) const = default;
};

/// `preset`, with `overrides` in the place of its own parameters.
inline Preset withOverrides(Preset preset, FieldValues overrides)
{
    overrides.merge(preset.parameters);
    preset.parameters = std::move(overrides);
    return preset;
}

/// One level to be made.
struct LevelOrder {
    Preset preset;
    Seed seed;
    int depth = 1;

    bool operator==(const LevelOrder&) const = default;
};

} // namespace mattock
