#pragma once

#include "generators/flow/plan/nesting.h"
#include "model/grid/rng.h"

namespace mattock {

/// How to settle what a flow leaves open. Levels only use the dice, and the check asks for the extremes too.
struct FlowOutcome {
    enum class Fill : std::uint8_t {
        ByDice,
        /// All that can be there is, and chains are at their longest.
        Fullest,
        /// Only what is certain is there, and chains are at their shortest.
        Barest,
    };

    Fill fill = Fill::ByDice;
    Rng dice{0};
    /// Its chance comes out against the `fill`.
    const FlowNode* oddNode = nullptr;
    const FlowLink* oddLink = nullptr;
    /// Without dice: the place in its list of the flow that `chooser` takes, while the others take their
    /// first. With no chooser, all take that place.
    int choice = 0;
    const FlowNode* chooser = nullptr;

    const std::string& flowFor(const FlowNode& node) const
    {
        return node.flows[chooser == nullptr || chooser == &node ? choice % countOf(node.flows) : 0];
    }
};

/// Throws a `Failure` if chance cuts off an exit.
Flow unfoldedAs(const FlowSummary& summary, const FlowNesting& nesting, const FlowOutcome& outcome);

} // namespace mattock
