#pragma once

#include "generators/learn/wave/patterns.h"
#include "model/project/project.h"

namespace mattock {

inline constexpr std::string_view exampleTag = "example";
inline constexpr std::string_view exampleTagsParameter = "example_tags";

/// Which pieces a pass learns from: one by name, and more by their tags. With neither, those tagged
/// `example`.
struct ExampleChoice {
    std::string name;
    std::string tags;

    /// `values` need be neither complete nor sound.
    static ExampleChoice in(const FieldValues& values);

    /// Whatever its weight and depths.
    bool admits(const Piece& piece) const;
    /// The named piece, and the tagged ones that suit `depth`. Throws a `Failure` if there are none.
    std::vector<PiecePtr> among(const Project& project, int depth) const;
};

/// Its tiles in its allowed orientations, with void as wall. A piece with chances gives several outcomes.
std::vector<Example> examplesOf(const Piece& piece, const TileSet& tiles);

/// What the examples lack and what to paint, as a sentence about "it"; empty if they will do. Only those for
/// a whole map must show how it is walled in and joined up.
std::string whyTooLittle(std::span<const Example> examples, const Patterns& patterns, bool isForWholeMap);

} // namespace mattock
