#pragma once

#include "generators/core/draft.h"
#include "generators/core/parameters.h"

namespace mattock {

/// An algorithm with parameters. It keeps making the same level of a seed, unless that level was wrong.
struct Generator {
    std::string id;
    int version = 1;
    std::string summary;
    /// The kind of piece that it builds levels from, if any.
    std::optional<PieceKind> builtFrom;
    Color ambient = defaultAmbient;
    Parameters parameters;
    std::function<void(Draft&)> make;

    /// Appends parameters.
    void take(const Parameters& more) { parameters.insert(parameters.end(), more.begin(), more.end()); }
    bool has(std::string_view parameter) const { return findNamed(parameters, parameter) != nullptr; }
    void setDefault(std::string_view parameter, FieldValue value)
    {
        std::ranges::find(parameters, parameter, &Parameter::name)->defaultValue = std::move(value);
    }
};

/// The parameter that holds a stage's own seed, such as `decor_seed`.
inline std::string seedParameterOf(Stage stage)
{
    return std::string{stageNames[stage]} + "_seed";
}

/// Lets a stage of the generator be rerolled alone.
void allowReroll(Generator& generator, Stage stage);

/// Each stage's own seed where `values` gives one, else `seed`.
StageSeeds stageSeedsOf(const Seed& seed, const FieldValues& values);

} // namespace mattock
