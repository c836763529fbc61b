#pragma once

#include "generators/core/pass.h"

namespace mattock {

using Passes = std::vector<Pass>;

/// A named list of passes. It keeps making the same level of a seed, unless that level was wrong.
struct Generator {
    /// Joins `runs` into one list. The first pass is the layout, which gives its id and summary.
    explicit Generator(std::initializer_list<Passes> runs, Color light = defaultAmbient);

    bool has(std::string_view parameter) const { return findNamed(parameters, parameter) != nullptr; }

    std::string id;
    int version = 1;
    std::string summary;
    /// The kind of piece that it builds levels from, if any.
    std::optional<PieceKind> builtFrom;
    Color ambient;
    Passes passes;
    /// Those of its passes, in order.
    Parameters parameters;
};

/// Runs the passes on an empty draft, and again with other seeds for as long as one throws `Misplaced`.
/// Throws a `Failure` that says why the level cannot be made.
Level generate(const Generator& generator, const PreparedProject& prepared, const LevelOrder& order,
               const Watcher& watcher = {});

/// The parameter that holds a stage's own seed, such as `decor_seed`.
inline std::string seedParameterOf(Stage stage)
{
    return std::string{stageNames[stage]} + "_seed";
}

/// Offers a seed for each of `stages`, so that it can be rerolled alone.
Pass rerollsPass(std::initializer_list<Stage> stages);

/// Each stage's own seed where `values` gives one, else `seed`.
StageSeeds stageSeedsOf(const Seed& seed, const FieldValues& values);

} // namespace mattock
