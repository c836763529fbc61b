#pragma once

#include "generators/flow/layout/layout_task.h"
#include "model/grid/rng.h"

#include <variant>

namespace mattock {

/// Why a graph has no layout.
struct NoLayout {
    enum class Cause : std::uint8_t { Crossing, Stuck };
    Cause cause = Cause::Stuck;
    /// Where it was stuck most often: a node, and the link that could not be made, or -1.
    int node = 0;
    int link = -1;
};

std::variant<FlowLayout, NoLayout> layOut(const LayoutTask& task, const Rng& dice);

} // namespace mattock
