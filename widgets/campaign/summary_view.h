#pragma once

#include "widgets/campaign/session/report_desk.h"
#include "widgets/common/controls/fields.h"

class QLabel;
class QProgressBar;
class QToolButton;

namespace mattock {

class DepthCharts;
class SummaryTable;

/// Sums up the open reports. While it is shown, a bot plays the same campaign for comparison.
class SummaryView : public QWidget {
    Q_OBJECT

public:
    SummaryView(ReportDesk& desk, Document& document);

    bool busy() const { return m_playing.busy(); }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum class Bots { Wanted, Playing, Stopped, Settled };

    /// Null while no report is open.
    const ReportSummary* people() const;
    void offerSummaries();
    void startOver();
    void sendBots();
    void receive(LatestJob<Summary>::ResultOrProblem result);
    void toggleBots();
    void display();
    void showOnMap(int row);

    ReportDesk& m_desk;
    Document& m_document;
    ChoiceField* m_choice;
    QLabel* m_testers;
    QLabel* m_status;
    QProgressBar* m_progress;
    QAction* m_toggle;
    QToolButton* m_button;
    DepthCharts* m_charts;
    SummaryTable* m_table;
    Bots m_state = Bots::Wanted;
    std::optional<Summary> m_bots;
    LatestJob<Summary> m_playing;
};

} // namespace mattock
