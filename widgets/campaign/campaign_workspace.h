#pragma once

#include "widgets/campaign/land_marks.h"
#include "widgets/campaign/report_marks.h"
#include "widgets/campaign/session/campaign_session.h"
#include "widgets/workspace/threat_chooser.h"
#include "widgets/workspace/workspace.h"

class QTabWidget;
class QToolBar;

namespace mattock {

class CampaignTimeline;
class ReportHeat;
class SummaryView;

/// Where campaigns are laid out along their depths, and where playtesters' reports are read.
class CampaignWorkspace : public Workspace, public ThreatChooser {
    Q_OBJECT

public:
    explicit CampaignWorkspace(Document& document);

    CampaignSession& session() { return m_session; }
    ReportDesk& reports() { return m_reports; }
    std::shared_ptr<const Level> level() const override;
    int threat() const override;

protected:
    void restoreCanvas() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum class Page { General, Level, Stages, Lands, Village, Reports };

    QWidget* makePanel();
    QWidget* makeProblemList();
    void addPlaceCommands(QToolBar& bar);
    void addReportPage();
    void turnTo(Page page);
    /// Whether the canvas shows a report's map, rather than the campaign's.
    bool showsReport() const;
    void turnToPlace();
    /// Opens the place in Generate, or in Paint if it is hand-made.
    void open();
    /// In the plain player: from the very start, or in a dungeon.
    void playCampaign(std::optional<int> dungeon);
    void playPack();

    CampaignSession m_session;
    LandMarks m_landMarks;
    ReportDesk m_reports;
    ReportMarks m_reportMarks;
    QTabWidget* m_pages;
    CampaignTimeline* m_timeline;
    ReportHeat* m_reportHeat = nullptr;
    /// It lies over the canvas while its switch is on.
    SummaryView* m_summary;
    QAction* m_summarySwitch = nullptr;
    /// While the timeline is being moved to where the chosen report was played.
    bool m_followsReport = false;
};

} // namespace mattock
