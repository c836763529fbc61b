#include "widgets/paint/problems_panel.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/failures.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/sentence_list.h"
#include "widgets/common/controls/strings.h"

#include <QScopedValueRollback>

namespace mattock {

namespace {

/// Shorter than `describe`, since the panel is narrow.
QString textOf(const Problem& problem)
{
    if (problem.piece.empty() || !problem.file.empty()) {
        return problem.file.empty() ? capitalised(qt(describe(problem))) : qt(describe(problem));
    }
    const std::optional<Point> cell = problem.cell;
    return QStringLiteral("%1%2: %3")
        .arg(qt(problem.piece), cell ? QStringLiteral(" %1,%2").arg(cell->x).arg(cell->y) : QString{},
             qt(problem.message));
}

} // namespace

ProblemsPanel::ProblemsPanel(const PaintSession& session, const LiveChecks& checks)
    : m_session{session},
      m_checks{checks},
      m_list{makeSentenceList("problems", tr("Problems"))},
      m_hint{makeHint(tr("None. Cut-off openings, misplaced doors and the like show up here as you paint."))}
{
    m_list->setMinimumHeight(48);
    m_hint->setAlignment(Qt::AlignTop);
    layOut(this, {8, 2, 6, 4}, makeColumn({m_hint, m_list}));
    const auto choose = [this](const QModelIndex& index) {
        const QScopedValueRollback leading{m_leading, true};
        Q_EMIT chosen(Problem{m_shown.at(index.row())});
    };
    connect(m_list, &QListWidget::clicked, this, choose);
    connect(m_list, &QListWidget::activated, this, choose);
    connect(&checks, &LiveChecks::updated, this, &ProblemsPanel::fill);
    connect(&session, &PaintSession::opened, this, [this] {
        if (!m_leading) {
            fill();
        }
    });
    fill();
}

void ProblemsPanel::fill()
{
    constexpr std::size_t mostShown = 500;
    const Problems& problems = m_checks.problems();
    const auto isOwn = [this](const Problem& problem) {
        return m_session.piece() && problem.piece == m_session.piece()->name;
    };
    m_shown.clear();
    std::ranges::copy_if(problems, std::back_inserter(m_shown), isOwn);
    std::ranges::remove_copy_if(problems, std::back_inserter(m_shown), isOwn);
    m_shown.resize(std::min(mostShown, m_shown.size()));
    const QIcon error = severityIcon(Severity::Error);
    const QIcon warning = severityIcon(Severity::Warning);
    m_list->clear();
    for (const Problem& problem : m_shown) {
        m_list->addItem(
            new QListWidgetItem{problem.severity == Severity::Error ? error : warning, textOf(problem)});
    }
    m_list->setVisible(!problems.empty());
    m_hint->setVisible(problems.empty());
}

} // namespace mattock
