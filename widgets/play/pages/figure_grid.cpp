#include "widgets/play/pages/figure_grid.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/strings.h"

#include <QGridLayout>

namespace mattock {

FigureGrid::FigureGrid(int columns) : m_columns{columns}, m_grid{new QGridLayout{this}}
{
    named(this, "run_summary", tr("Summary of the run"));
    m_grid->setContentsMargins(0, 6, 0, 0);
    m_grid->setHorizontalSpacing(18);
    m_grid->setVerticalSpacing(0);
}

void FigureGrid::display(const std::vector<EndFigure>& figures)
{
    qDeleteAll(findChildren<QLabel*>());
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.25);
    large.setWeight(QFont::DemiBold);
    QStringList spoken;
    for (int place = 0; const auto& [label, value] : figures) {
        QLabel* number = makeLabel(capitalised(qt(value)));
        number->setFont(large);
        QLabel* caption = makeCaption(qt(label));
        caption->setContentsMargins(0, 0, 0, 8);
        const int row = 2 * (place / m_columns);
        m_grid->addWidget(number, row, place % m_columns, Qt::AlignHCenter);
        m_grid->addWidget(caption, row + 1, place % m_columns, Qt::AlignHCenter);
        spoken += qt(label) + ": " + qt(value);
        ++place;
    }
    setAccessibleDescription(spoken.join(", "));
    setVisible(!figures.empty());
}

} // namespace mattock
