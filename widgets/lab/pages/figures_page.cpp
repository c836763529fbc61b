#include "widgets/lab/pages/figures_page.h"

#include <algorithm>

namespace mattock {

FiguresPage::FiguresPage(LabSession& lab)
    : LabPage{lab}, m_grid{new QGridLayout{this}}, m_scatter{new ScatterPlot{lab}}
{
    m_grid->setContentsMargins(pageMargins);
    m_grid->setSpacing(gap);
    for (const Column& column : allColumns()) {
        Histogram* histogram = m_histograms.emplace_back(new Histogram{lab, column});
        histogram->setParent(this);
        connect(histogram, &Histogram::extremeChosen, this, &FiguresPage::extremeChosen);
    }
    connect(&lab, &LabSession::settingsChanged, this, &FiguresPage::arrange);
    arrange();
}

void FiguresPage::arrange()
{
    // The charts fill 5×4 places, in which the path length takes two. The bot's three bring another column.
    const bool withBot = session().settings().hasBot();
    const Rect places{0, 0, withBot ? 6 : 5, 4};
    const Rect scatter{places.width - 2, 0, 2, withBot ? 3 : 2};
    const Rect pathLength{0, 1, withBot ? 1 : 2, 1};
    m_grid->setColumnStretch(places.width, 0);
    const auto put = [this](QWidget* chart, Rect place) {
        m_grid->removeWidget(chart);
        m_grid->addWidget(chart, place.y, place.x, place.height, place.width);
        m_grid->setColumnStretch(place.right() - 1, 1);
        m_grid->setColumnStretch(place.x, 1);
        m_grid->setRowStretch(place.y, 1);
        chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    };
    put(m_scatter, scatter);
    Rect::Iterator place = places.begin();
    for (std::size_t index = 0; const Column& column : allColumns()) {
        Histogram* histogram = m_histograms[index++];
        histogram->setVisible(withBot || !column.needsBot);
        if (column.name == "path_length") {
            put(histogram, pathLength);
        } else if (withBot || !column.needsBot) {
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
