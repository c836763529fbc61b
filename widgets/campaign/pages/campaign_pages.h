#pragma once

#include "widgets/campaign/session/campaign_session.h"

class QMenu;
class QWidget;

namespace mattock {

// The pages of the Campaign workspace's panel. Each adds its commands to `menu`.

QWidget* makeGeneralPage(CampaignSession& session);
QWidget* makeLevelPage(CampaignSession& session, QMenu& menu);
QWidget* makeStagesPage(CampaignSession& session, QMenu& menu);
QWidget* makeLandsPage(CampaignSession& session, QMenu& menu);
QWidget* makeVillagePage(CampaignSession& session);

} // namespace mattock
