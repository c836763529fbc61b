#include "widgets/paint/problems_panel.h"

#include "widgets/common/controls.h"
#include "widgets/common/look.h"
#include "widgets/common/strings.h"

#include <QVBoxLayout>

namespace mattock {

ProblemsPanel::ProblemsPanel(const LiveChecks& checks)
    : m_checks{checks},
      m_list{named(new QListWidget, "problems", tr("Problems"))},
      m_hint{makeHint(tr("None. Cut-off openings, misplaced doors and the like show up here as you paint."))}
{
    m_list->setWordWrap(true);
    m_list->setTextElideMode(Qt::ElideNone);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setMinimumHeight(48);
    m_hint->setAlignment(Qt::AlignTop);
    auto* column = new QVBoxLayout{this};
    column->setContentsMargins(8, 2, 6, 4);
    column->addWidget(m_hint);
    column->addWidget(m_list);
    const auto choose = [this](const QModelIndex& index) {
        Q_EMIT chosen(Problem{m_checks.problems().at(index.row())});
    };
    connect(m_list, &QListWidget::clicked, this, choose);
    connect(m_list, &QListWidget::activated, this, choose);
    connect(&checks, &LiveChecks::updated, this, &ProblemsPanel::fill);
    fill();
}

void ProblemsPanel::fill()
{
    constexpr std::size_t mostShown = 500;
    const Problems& problems = m_checks.problems();
    const QIcon error = icon("error", marks::bad);
    const QIcon warning = icon("warning", marks::accent);
    m_list->clear();
    for (const Problem& problem : std::span{problems}.first(std::min(mostShown, problems.size()))) {
        m_list->addItem(new QListWidgetItem{problem.severity == Severity::Error ? error : warning,
                                            capitalised(qt(describe(problem)))});
    }
    m_list->setVisible(!problems.empty());
    m_hint->setVisible(problems.empty());
}

} // namespace mattock
