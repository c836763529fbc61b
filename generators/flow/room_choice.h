#pragma once

#include "generators/core/pacing.h"
#include "generators/flow/layout/layout_task.h"

namespace mattock {

/// The shapes that each node of a draft's plan may take, and the order in which they are tried.
class RoomChoice {
public:
    /// Throws a `Failure` at the first node for which no room will do.
    RoomChoice(const Draft& draft, const FlowGraph& graph, const std::vector<int>& mainPath,
               bool wantsVariety);

    /// See `LayoutTask::choicesFor`. Any node beyond the plan's is a stairwell.
    std::vector<ShapeChoice> choicesFor(int node, int nth, std::span<const RoomShape* const> laid);
    std::vector<ShapeChoice> hallwayPieces();
    JointWidths widths() const;
    int pitch() const;

private:
    void fillShelves(const FlowGraph& graph);
    void keepPacing(const FlowGraph& graph);
    void keepFrozen(const FlowGraph& graph);
    void digTheRest(const FlowGraph& graph);
    ShapeChoice shapesOf(const PreparedPiece& prepared);

    const Draft& m_draft;
    bool m_wantsVariety;
    Pacing m_pacing;
    /// By node. Either may be empty: one that is dug or frozen has shapes of its own.
    std::vector<Shelf> m_shelves;
    std::vector<std::vector<RoomShape>> m_ownShapes;
    std::vector<RoomShape> m_stairwell;
    /// By a piece's place in the project; empty until it is asked for.
    std::vector<std::vector<RoomShape>> m_shapesOfPieces;
    Shelf m_hallwayPieces;
    /// Each piece of any shelf, once.
    Shelf m_all;
};

} // namespace mattock
