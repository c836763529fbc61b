#pragma once

#include "widgets/lab/charts/histogram.h"
#include "widgets/lab/charts/scatter_plot.h"
#include "widgets/lab/session/lab_page.h"

#include <QGridLayout>

namespace mattock {

/// A histogram for each figure, round the scatter plot.
class FiguresPage : public LabPage {
    Q_OBJECT

public:
    explicit FiguresPage(LabSession& lab);

Q_SIGNALS:
    void extremeChosen(const mattock::Column& column, bool highest);

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }

private:
    void makeHistograms();
    void arrange();

    QGridLayout* m_grid;
    ScatterPlot* m_scatter;
    /// In the order of the columns.
    std::vector<Histogram*> m_histograms;
};

} // namespace mattock
