#include "widgets/lab/pages/figures_page.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"

#include <algorithm>

namespace mattock {

FiguresPage::FiguresPage(LabSession& lab)
    : LabPage{lab}, m_grid{new QGridLayout{new QWidget}}, m_scatter{new ScatterPlot{lab}}
{
    m_grid->setContentsMargins(pageMargins);
    m_grid->setSpacing(gap);
    layOut(this, {}, makeColumn({inScrollArea(m_grid->parentWidget())}));
    connect(&lab, &LabSession::settingsChanged, this, &FiguresPage::arrange);
    arrange();
}

void FiguresPage::makeHistograms()
{
    std::vector<Histogram*> spare = std::exchange(m_histograms, {});
    for (const Column& column : session().columns()) {
        const auto kept = std::ranges::find_if(
            spare, [&column](const Histogram* old) { return old->column().name == column.name; });
        if (kept != spare.end()) {
            m_histograms.push_back(*kept);
            spare.erase(kept);
        } else {
            connect(m_histograms.emplace_back(new Histogram{session(), column}), &Histogram::extremeChosen,
                    this, &FiguresPage::extremeChosen);
        }
    }
    qDeleteAll(spare);
}

void FiguresPage::arrange()
{
    makeHistograms();
    for (int row = 0; row < m_grid->rowCount(); ++row) {
        m_grid->setRowStretch(row, 0);
        m_grid->setRowMinimumHeight(row, 0);
    }
    // The charts fill 5×4 places. The bot's three bring another column, in whose spare place the path length
    // grows, and the designer's kinds as many rows as they need.
    constexpr int leastRowHeight = 84;
    const bool withBot = session().settings().hasBot();
    const Rect places{0, 0, withBot ? 6 : 5, 4 + countOf(m_histograms)};
    const Rect scatter{places.width - 2, 0, 2, 2};
    const Rect pathLength{0, 1, withBot ? 2 : 1, 1};
    m_grid->setColumnStretch(places.width, 0);
    const auto put = [this](QWidget* chart, Rect place) {
        m_grid->removeWidget(chart);
        m_grid->addWidget(chart, place.y, place.x, place.height, place.width);
        m_grid->setColumnStretch(place.right() - 1, 1);
        m_grid->setColumnStretch(place.x, 1);
        m_grid->setRowStretch(place.y, 1);
        m_grid->setRowMinimumHeight(place.y, leastRowHeight);
        chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        chart->show();
    };
    put(m_scatter, scatter);
    Rect::Iterator place = places.begin();
    for (Histogram* histogram : m_histograms) {
        if (histogram->column().name == "path_length") {
            put(histogram, pathLength);
        } else {
            while (scatter.contains(*place) || pathLength.contains(*place)) {
                ++place;
            }
            put(histogram, Rect::at(*place));
            ++place;
        }
    }
}

void FiguresPage::refresh()
{
    m_grid->activate();
    std::ranges::for_each(m_histograms, &Histogram::refresh);
    m_scatter->refresh();
}

} // namespace mattock
