#pragma once

#include "widgets/campaign/session/campaign_session.h"
#include "widgets/campaign/timeline_layout.h"

#include <QWidget>

namespace mattock {

/// A campaign along its depths: lands, stages, levels and the strength of their monsters. A click shows a
/// place, and a stage's bar can be dragged by its middle or its ends.
class CampaignTimeline : public QWidget {
    Q_OBJECT

public:
    explicit CampaignTimeline(CampaignSession& session);

    /// Needs a campaign.
    TimelineLayout arrangement() const;
    /// Keeps the chosen depth where it is.
    void zoomBy(int steps);

Q_SIGNALS:
    void stageClicked();
    void placeClicked();
    void openWanted();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// A stage's bar under the pointer, and which of its ends a drag would move.
    struct Grip {
        int stage = 0;
        bool movesFirst = true;
        bool movesLast = true;
        DepthRange depths;
        double position = 0;
        /// As they were, so that no bar jumps while one is dragged.
        std::vector<int> lanes;
    };

    std::optional<Grip> gripAt(QPointF point) const;
    std::optional<Place> placeAt(QPointF point) const;
    void dragStage(const Grip& grip, double x);
    TimelineLayout::Span span() const;
    void zoomAt(double steps, double position);
    void keepDepthInView();
    QString describeDepth(int depth) const;

    CampaignSession& m_session;
    /// How many times the whole campaign is wider than the view.
    double m_zoom = 1;
    double m_scroll = 0;
    std::optional<Grip> m_grip;
    bool m_scrubbing = false;
};

} // namespace mattock
