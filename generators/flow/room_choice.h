#pragma once

#include "generators/core/pacing.h"
#include "generators/flow/layout/layout_task.h"

namespace mattock {

/// The shapes that each node of a draft's plan may take, and the order in which they are tried.
class RoomChoice {
public:
    /// Throws a `Failure` at the first node for which no room will do. Gives the draft its `frozenSeeds`.
    RoomChoice(Draft& draft, const FlowGraph& graph, const std::vector<int>& mainPath, bool wantsVariety);

    /// See `LayoutTask::choicesFor`. Any node beyond the plan's is a stairwell.
    std::vector<ShapeChoice> choicesFor(int node, int nth, std::span<const RoomShape* const> laid);
    std::vector<ShapeChoice> hallwayPieces();
    JointWidths widths() const;
    int pitch() const;

private:
    void fillShelves(const FlowGraph& graph);
    void keepFrozen(const FlowGraph& graph);
    void freeze(const FlowGraph& graph, int node, const FrozenRoom& frozen);
    void keepPacing(const FlowGraph& graph);
    Fit fitOfFeature(const FlowGraph& graph, int node, const PreparedPiece& room) const;
    Problem describeUnfeatured(const FlowGraph& graph, const PreparedPiece& room) const;
    void digTheRest(const FlowGraph& graph);
    ShapeChoice shapesOf(const PreparedPiece& prepared);

    Draft& m_draft;
    bool m_wantsVariety;
    Pacing m_pacing;
    /// By node. Either may be empty: one that is dug or frozen has shapes of its own.
    std::vector<Shelf> m_shelves;
    std::vector<std::vector<RoomShape>> m_ownShapes;
    std::vector<RoomShape> m_stairwell;
    /// By a piece's place in the project; empty until it is asked for.
    std::vector<std::vector<RoomShape>> m_shapesOfPieces;
    Shelf m_hallwayPieces;
    const PreparedPiece* m_featured = nullptr;
    /// Each piece of any shelf, once.
    Shelf m_all;
};

} // namespace mattock
