#pragma once

#include "widgets/campaign/session/campaign_session.h"
#include "widgets/campaign/timeline_layout.h"

class QWidget;

namespace mattock {

/// Draws the session's campaign, which must exist, in the font and colours of `widget`.
void paintTimeline(QWidget& widget, const TimelineLayout& layout, const CampaignSession& session);

} // namespace mattock
