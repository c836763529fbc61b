#pragma once

#include "widgets/lab/charts/depth_charts.h"
#include "widgets/lab/session/lab_session.h"

namespace mattock {

/// How the bot's heroes fare at each depth of the campaign that is swept, and of its baseline.
DepthCharts::Contents campaignCurvesOf(const LabSession& session);

} // namespace mattock
