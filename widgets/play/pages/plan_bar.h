#pragma once

#include "widgets/play/pages/run_page.h"

#include <QCoreApplication>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace mattock {

/// The plan of a fight as a row of icons. A click takes one out. Where a round is a commitment, skulls mark
/// when the monsters act.
class PlanBar : public RunPage {
    Q_DECLARE_TR_FUNCTIONS(PlanBar)

public:
    PlanBar();

private:
    void display(const Run& run) override;
    /// What going ahead with the plan as it stands would cost.
    static QString termsOf(const Run& run);
    QIcon iconOf(const Run& run, const PlannedAction& planned) const;

    QLabel* m_points;
    QLabel* m_hint;
    QBoxLayout* m_icons;
    QPushButton* m_go;
    QPushButton* m_flee;
    QLabel* m_terms;
};

} // namespace mattock
