#include "widgets/flow/flow_problems.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/failures.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/sentence_list.h"
#include "widgets/common/controls/strings.h"

#include <QLabel>
#include <QListWidget>

namespace mattock {

namespace {

/// Shorter than `describe`, since the open flow goes without saying.
QString sentenceInFlow(Problem problem, const std::string& openFlow)
{
    problem.file.clear();
    problem.optionAdvice.clear();
    const FlowPlace& place = problem.inFlow;
    const QString message = qt(problem.message) + '.';
    if (place.flow != openFlow || !problem.piece.empty()) {
        return capitalised(qt(describe(problem))) + '.';
    }
    if (!place.nodes.empty()) {
        return FlowProblems::tr("Node %1: %2").arg(qt(place.nodes.front()), message);
    }
    return place.links.empty()
               ? capitalised(message)
               : FlowProblems::tr("Link from %1 to %2: %3")
                     .arg(qt(place.links.front().first), qt(place.links.front().second), message);
}

} // namespace

FlowProblems::FlowProblems(const FlowSession& session, const FlowPreview& preview)
    : m_session{session},
      m_preview{preview},
      m_list{makeSentenceList("flow_problems", tr("Problems of the flow"))},
      m_hint{makeHint(
          tr("None. Links that must cross, a key behind its own lock and the like show up here as you "
             "draw."))}
{
    m_list->setMinimumHeight(48);
    m_list->hide();
    m_hint->setAlignment(Qt::AlignTop);
    layOut(this, {8, 2, 6, 4}, makeColumn({m_hint, m_list}));
    const auto choose = [this](const QModelIndex& index) {
        if (index.row() < countOf(m_shown)) {
            Q_EMIT chosen(Problem{m_shown[index.row()]});
        }
    };
    connect(m_list, &QListWidget::clicked, this, choose);
    connect(m_list, &QListWidget::activated, this, choose);
    connect(&preview, &FlowPreview::problemsChanged, this, &FlowProblems::fill);
}

void FlowProblems::fill()
{
    constexpr std::size_t mostShown = 200;
    Problems problems = m_preview.problems();
    Q_EMIT counted(countOf(problems));
    problems.resize(std::min(mostShown, problems.size()));
    if (problems == m_shown) {
        return;
    }
    m_shown = std::move(problems);
    m_list->clear();
    for (const Problem& problem : m_shown) {
        m_list->addItem(new QListWidgetItem{severityIcon(problem.severity),
                                            sentenceInFlow(problem, m_session.drawn().name)});
    }
    m_list->setVisible(!m_shown.empty());
    m_hint->setVisible(m_shown.empty());
}

} // namespace mattock
