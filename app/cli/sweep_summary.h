#pragma once

#include "generators/lab/summary.h"
#include "generators/lab/sweep_order.h"
#include "model/project/project.h"

namespace mattock {

/// A sweep's summary as tables to read in a terminal. Where a search has left rows out, a piece that is
/// missing from the rest is not worth a line.
std::string tablesOf(const Summary& summary, const SweepOrder& sweep, const Project& project, bool searched);

} // namespace mattock
