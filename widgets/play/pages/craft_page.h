#pragma once

#include "widgets/play/pages/run_page.h"

#include <QCoreApplication>

class QListWidget;

namespace mattock {

class ChoiceField;

/// Every recipe and every scroll that the player could write: what can be made now, and what the rest lack.
class CraftPage : public RunPage {
    Q_DECLARE_TR_FUNCTIONS(CraftPage)

public:
    CraftPage();

private:
    struct Offer {
        Action action;
        std::string product;
        QString title;
        QString needs;
        int lacking = 0;
    };

    void display(const Run& run) override;
    void offerInks(const Run& run);
    std::vector<Offer> offersIn(const Run& run) const;

    QListWidget* m_list;
    ChoiceField* m_ink;
    std::vector<Offer> m_offers;
};

} // namespace mattock
