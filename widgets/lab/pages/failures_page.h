#pragma once

#include "widgets/lab/charts/ranking.h"

namespace mattock {

/// What went wrong, by cause, beside what the preset expects.
class FailuresPage : public LabPage {
    Q_OBJECT

public:
    /// Its commands go into `menu`.
    FailuresPage(LabSession& lab, QMenu& menu);

protected:
    void refresh() override;

private:
    void showCauses();
    void showExpectations();
    void dropExpectation();

    Ranking* m_causes;
    Ranking* m_expectations;
    QAction* m_drop;
};

} // namespace mattock
