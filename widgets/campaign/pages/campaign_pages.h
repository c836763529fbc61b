#pragma once

#include "widgets/campaign/session/campaign_session.h"

#include <QCoreApplication>

class QMenu;
class QWidget;

namespace mattock {

/// The pages of the Campaign workspace's panel. Each adds its commands to `menu`.
struct CampaignPages {
    Q_DECLARE_TR_FUNCTIONS(CampaignPages)

public:
    static QWidget* general(CampaignSession& session, QMenu& menu);
    static QWidget* level(CampaignSession& session, QMenu& menu);
    static QWidget* stages(CampaignSession& session, QMenu& menu);
    static QWidget* lands(CampaignSession& session, QMenu& menu);
    static QWidget* village(CampaignSession& session);
};

} // namespace mattock
