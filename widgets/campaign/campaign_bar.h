#pragma once

#include "widgets/campaign/session/campaign_session.h"

#include <QToolBar>

class QMenu;

namespace mattock {

/// Chooses, adds and removes campaigns, and steps through the depths of one.
class CampaignBar : public QToolBar {
    Q_OBJECT

public:
    /// Adds its commands to `menu`.
    CampaignBar(CampaignSession& session, QMenu& menu);

private:
    void addChooser(QMenu& menu);
    void addDepthControls(QMenu& menu);
    void addCampaign(const QString& title, Campaign campaign);
    /// Enables a control only while there is a campaign.
    template <class Control>
    Control* needingCampaign(Control* control);

    CampaignSession& m_session;
};

} // namespace mattock
