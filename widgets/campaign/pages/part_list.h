#pragma once

#include "widgets/campaign/pages/campaign_form.h"
#include "widgets/common/controls/controls.h"

#include <QMenu>

#include <utility>

namespace mattock {

// What the pages of stages and of lands share.

/// A list of a campaign's stages or lands, of which one is being edited.
struct PartList {
    QString id;
    QString title;
    /// Says what the list is for while it is empty.
    QString hint;
    std::function<std::vector<std::string>(const Campaign&)> rows;
    std::function<int()> chosen;
    std::function<void(int)> choose;
};

CampaignForm* makeListForm(CampaignSession& session, const PartList& parts, const QList<QAction*>& actions);

/// Adds a command that edits the campaign, and is offered only where it `applies`.
QAction* addEdit(CampaignSession& session, QMenu& menu, const ActionLook& look, const QString& shortText,
                 const std::function<bool(const Campaign&)>& applies, const CampaignSession::Change& change);

/// The overrides go with the old preset, whose generator may be the only one that knows them.
template <class Find>
CampaignForm::Tie<std::string> presetTie(Find part)
{
    return {[part](Campaign& campaign) { return part(campaign).preset; },
            [part](Campaign& campaign, const std::string& name) {
                if (std::exchange(part(campaign).preset, name) != name) {
                    part(campaign).overrides.clear();
                }
            }};
}

} // namespace mattock
