#pragma once

#include "generators/lab/report_summary.h"

#include <QTableWidget>

namespace mattock {

/// What playtesters did on each map, a row for each, with a bot's figures beside theirs.
class SummaryTable : public QTableWidget {
    Q_OBJECT

public:
    SummaryTable();

    /// `bots` may be null.
    void display(const ReportSummary& people, const Summary* bots);

private:
    void fillRow(int row, const PlaceSummary& place, const BotTally* bot);
};

} // namespace mattock
