#pragma once

#include "generators/core/draft.h"
#include "generators/flow/layout/layout_task.h"

namespace mattock {

/// Which of a layout's ways and rooms stand for a link of the plan.
struct LaidLink {
    /// Stairs with no well have none.
    std::optional<int> way;
    std::optional<int> well;
};

/// Begins the draft's map, and puts the layout's rooms and ways on it. Each hallway piece is a room after the
/// plan's, until `foldHallwayPieces`.
void buildLayout(Draft& draft, const FlowGraph& plan, const FlowGraph& laidGraph, const FlowLayout& layout,
                 const std::vector<LaidLink>& links, const std::vector<int>& mainPath);

} // namespace mattock
