#pragma once

#include "widgets/lab/session/lab_page.h"

namespace mattock {

/// Where floor, start, exit and monsters fall over all levels.
class HeatPage : public LabPage {
    Q_OBJECT

public:
    explicit HeatPage(LabSession& lab);

protected:
    void refresh() override;

private:
    class Chart;

    std::vector<Chart*> m_charts;
};

} // namespace mattock
