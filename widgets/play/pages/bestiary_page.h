#pragma once

#include "widgets/play/pages/run_page.h"

#include <QCoreApplication>

class QLabel;
class QListWidget;

namespace mattock {

/// What the player has observed about each monster.
class BestiaryPage : public RunPage {
    Q_DECLARE_TR_FUNCTIONS(BestiaryPage)

public:
    BestiaryPage();

private:
    void display(const Run& run) override;

    QLabel* m_hint;
    QListWidget* m_list;
    Bestiary m_shown;
};

} // namespace mattock
