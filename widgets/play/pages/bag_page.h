#pragma once

#include "widgets/play/pages/inventory_grid.h"
#include "widgets/play/pages/run_page.h"

#include <QCoreApplication>

class QLabel;
class QPushButton;

namespace mattock {

/// The inventory, with what its current item is and what can be done with it.
class BagPage : public RunPage {
    Q_DECLARE_TR_FUNCTIONS(BagPage)

public:
    BagPage();

    InventoryGrid& grid() { return *m_grid; }
    void follow(PlaySession& session, std::shared_ptr<const ThemeArt> art) override;

private:
    void display(const Run& run) override;

    InventoryGrid* m_grid;
    QLabel* m_title;
    QLabel* m_facts;
    QPushButton* m_use;
    QPushButton* m_identify;
    QPushButton* m_drop;
};

} // namespace mattock
