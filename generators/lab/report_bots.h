#pragma once

#include "generators/catalogue/catalogue.h"
#include "generators/lab/report_summary.h"
#include "generators/lab/sweep_order.h"
#include "model/workers.h"

namespace mattock {

/// A short sweep by the careful bot to hold against what people did: with the same size of dungeons and the
/// same threat, and only as deep as they went. Nothing if the project lacks the campaign, or if nobody
/// entered a dungeon.
std::optional<SweepOrder> sweepBeside(const ReportSummary& people, const Project& project);

/// Throws a `Failure` if the order cannot be swept, and `Cancelled` once the watcher says so.
Summary summaryOfSweep(const PreparedProject& prepared, const SweepOrder& order, const Workers& workers,
                       const Watcher& watcher = {});

} // namespace mattock
