#pragma once

#include "generators/lab/summary.h"
#include "generators/lab/sweep_order.h"
#include "model/project/project.h"

namespace mattock {

struct PieceUsage {
    PiecePtr piece;
    PieceTally tally;
    /// Why it never appeared, if it did not.
    std::string absence;
};

/// Every piece that appeared, or is of a kind that the sweep builds from; the most used first.
std::vector<PieceUsage> pieceUsageOf(const Summary& summary, const SweepOrder& sweep, const Project& project);

} // namespace mattock
