#pragma once

#include "widgets/campaign/session/report_desk.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QMenu;

namespace mattock {

/// Lists the visits and notes of the open reports, and leads from each to its replay and its piece.
class ReportPage : public QWidget {
    Q_OBJECT

public:
    /// Adds its commands to `menu`.
    ReportPage(ReportDesk& desk, QMenu& menu);

    /// Checked while the summary is to be shown in place of the map.
    QAction& summarySwitch() { return *m_summary; }

Q_SIGNALS:
    void replayChosen(const std::shared_ptr<const mattock::Replay>& replay, int step);

private:
    void browse();
    void watch();
    void showList();
    void showChoice();

    ReportDesk& m_desk;
    QAction* m_close;
    QAction* m_summary;
    QAction* m_watch;
    QAction* m_goToPiece;
    QListWidget* m_list;
    QLabel* m_details;
    /// What each row of the list stands for.
    std::vector<ReportDesk::Choice> m_rows;
};

} // namespace mattock
