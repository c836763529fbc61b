#pragma once

#include "widgets/campaign/session/campaign_session.h"

class QMenu;
class QWidget;

namespace mattock {

/// The list of the threat curve's points, and the form of the chosen one. Its commands go into `menu`.
QList<QWidget*> makeThreatCurveForms(CampaignSession& session, QMenu& menu);

} // namespace mattock
