#pragma once

#include "widgets/lab/session/lab_page.h"

namespace mattock {

class ChoiceField;

/// Where floor, start, exit and a kind of the designer's choosing fall over all levels.
class HeatPage : public LabPage {
    Q_OBJECT

public:
    explicit HeatPage(LabSession& lab);

protected:
    void refresh() override;

private:
    class Chart;

    void offerKinds();

    std::vector<Chart*> m_charts;
    ChoiceField* m_kind;
    /// Empty until the designer has chosen one.
    std::string m_chosen;
};

} // namespace mattock
