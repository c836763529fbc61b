#pragma once

#include "widgets/campaign/session/campaign_session.h"
#include "widgets/canvas/canvas_layer.h"

namespace mattock {

/// Over a land, shows the order of its sites and their depths. A click on a site shows its dungeon.
class LandMarks : public CanvasLayer {
public:
    explicit LandMarks(CampaignSession& session) : m_session{session} {}

    bool press(Canvas& canvas, const Pointer& pointer) override;
    void paint(const Canvas& canvas, QPainter& painter) override;

private:
    /// Null unless a land is on show.
    const LandListing* land() const;

    CampaignSession& m_session;
};

} // namespace mattock
