#pragma once

#include "generators/lab/report_summary.h"
#include "generators/lab/sweep_order.h"

namespace mattock {

struct BotsBeside {
    SweepOrder order;
    Summary summary;
    bool ofStarter = false;
};

/// What people made of a pack, and what bots make of its campaign.
struct ReportFindings {
    ReportSummary people;
    std::optional<BotsBeside> bots;
};

std::string reportTablesOf(const std::vector<ReportFindings>& findings);
std::string reportJsonOf(const std::vector<ReportFile>& files, const std::vector<ReportFindings>& findings);

} // namespace mattock
