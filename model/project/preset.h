#pragma once

#include "model/map/level.h"

#include <algorithm>
#include <memory>

namespace mattock {

/// The passes that name pieces of their own.
inline constexpr std::string_view learnGenerator = "learn";
inline constexpr std::string_view exampleParameter = "example";
inline constexpr std::string_view stampPassId = "stamp";
inline constexpr std::string_view pieceParameter = "piece";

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
    /// Of the generator `custom`. Any of their parameters among the preset's own overrides them.
    PassList passes;

    bool operator==(const Preset&) const = default;
    /// The parameters that it gives, itself or in a pass.
    FieldValues values() const { return flattened(parameters, passes); }
    /// Its generator or, for a list, the first pass that is on.
    std::string_view layout() const
    {
        const auto first = std::ranges::find(passes, true, &ListedPass::isOn);
        return first != passes.end() ? first->pass : generator;
    }
};

/// Calls `visit` with each set of values in which a preset can name something, those of its pins included.
template <class Visit>
void forEachValuesIn(Preset& preset, const Visit& visit)
{
    visit(preset.parameters);
    for (ListedPass& entry : preset.passes) {
        visit(entry.values);
    }
    for (Pin& pin : preset.pins) {
        visit(pin.overrides);
    }
}

/// Calls `visit` with each text that `values` give a parameter, for every pass or for one.
template <class Visit>
void forEachTextOf(std::string_view parameter, FieldValues& values, const Visit& visit)
{
    for (auto& [key, value] : values) {
        if (auto* text = parameterInKey(key) == parameter ? std::get_if<std::string>(&value) : nullptr) {
            visit(*text);
        }
    }
}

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
