#pragma once

#include "widgets/lab/charts/depth_charts.h"
#include "widgets/lab/charts/ranking.h"

#include <QStackedLayout>

namespace mattock {

/// How the bot fares: its win rate, what kills it and where, and a campaign's curves.
class BotsPage : public LabPage {
    Q_OBJECT

public:
    explicit BotsPage(LabSession& lab);

protected:
    void refresh() override;

private:
    class Headline;

    QWidget* makeInvitation();
    void showHeadlines();

    QStackedLayout* m_views;
    Headline* m_finishers;
    Headline* m_wins;
    Headline* m_turns;
    Headline* m_damage;
    DepthCharts* m_curve;
    Ranking* m_endings;
    Ranking* m_killers;
    Ranking* m_places;
};

} // namespace mattock
