#pragma once

#include "generators/core/pass.h"

namespace mattock {

/// A named list of passes. It keeps making the same level of a seed, unless that level was wrong.
struct Generator {
    bool has(std::string_view parameter) const { return findNamed(parameters, parameter) != nullptr; }

    std::string id;
    int version = 1;
    std::string summary;
    /// The kind of piece that it builds levels from, if any.
    std::optional<PieceKind> builtFrom;
    Color ambient = defaultAmbient;
    /// Their values are the defaults that are not the passes' own. Those of `custom` are a new preset's.
    PassList passes;
    /// Those of its passes, in order, and the seeds of its stages.
    Parameters parameters;
};

/// Some passes, with their values read.
struct LevelRecipe {
    Pass::Work work;
    Brief brief;
    StageSeeds seeds;
    /// Other pieces are then tried before another layout.
    bool isBuiltFromPieces = false;
};

/// Does the work on an empty draft, and again with other seeds for as long as that throws `Misplaced`.
/// Throws a `Failure` that says why the level cannot be made. The level's origin has no values yet.
Level makeLevel(LevelRecipe recipe, const PreparedProject& prepared, const LevelOrder& order,
                const Watcher& watcher);

/// The parameter that holds a stage's own seed, such as `decor_seed`.
inline std::string seedParameterOf(Stage stage)
{
    return std::string{stageNames[stage]} + "_seed";
}

/// A seed for each of `stages`, so that it can be rerolled alone.
Parameters rerollParameters(std::span<const Stage> stages);

/// Each stage's own seed where `values` gives one, else `seed`.
StageSeeds stageSeedsOf(const Seed& seed, const FieldValues& values);

} // namespace mattock
