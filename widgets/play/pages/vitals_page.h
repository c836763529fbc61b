#pragma once

#include "widgets/play/pages/run_page.h"

#include <QCoreApplication>

class QLabel;
class QProgressBar;

namespace mattock {

class HealthBar;

/// Health, experience, actions left, lasting effects, companions and the share cleaned.
class VitalsPage : public RunPage {
    Q_DECLARE_TR_FUNCTIONS(VitalsPage)

public:
    VitalsPage();

private:
    void display(const Run& run) override;

    HealthBar* m_health;
    QProgressBar* m_experience;
    QLabel* m_actions;
    QLabel* m_numbers;
    QLabel* m_conditions;
};

} // namespace mattock
