#pragma once

#include "widgets/play/pages/run_page.h"

#include <QCoreApplication>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace mattock {

/// The plan of a fight as a row of icons. A click takes one out.
class PlanBar : public RunPage {
    Q_DECLARE_TR_FUNCTIONS(PlanBar)

public:
    PlanBar();

private:
    void display(const Run& run) override;
    QIcon iconOf(const Run& run, const PlannedAction& planned) const;

    QLabel* m_points;
    QLabel* m_hint;
    QBoxLayout* m_icons;
    QPushButton* m_go;
};

} // namespace mattock
