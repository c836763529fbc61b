#include "widgets/generate/generate_notice.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"

namespace mattock {

GenerateNotice::GenerateNotice(PassStack& stack)
    : m_stack{stack},
      m_session{stack.session()},
      m_icon{makeLabel()},
      m_text{named(makeLabel(), "generate_notice_text", {})},
      m_progress{named(new QProgressBar, "generate_progress", tr("Generating"))},
      m_goThere{named(new QPushButton{tr("Go there")}, "go_to_failure", tr("Go to the piece"))},
      m_cancel{named(new QPushButton{tr("Cancel")}, "cancel_generating", tr("Cancel"))}
{
    makeFloating(*this);
    setFixedWidth(480);
    m_progress->setRange(0, 0);
    m_icon->setPixmap(icon("error", marks::bad).pixmap(20, 20));
    m_text->setWordWrap(true);
    setLayout(makeRow({m_icon, {m_text, 1}, {m_progress, 1}, m_goThere, m_cancel}));
    hide();

    constexpr int patienceMilliseconds = 300;
    m_patience.setSingleShot(true);
    m_patience.setInterval(patienceMilliseconds);
    connect(&m_patience, &QTimer::timeout, this, &GenerateNotice::showWaiting);
    connect(&m_session, &GenerateSession::requestChanged, &m_patience, qOverload<>(&QTimer::start));
    connect(&m_session, &GenerateSession::finished, this, &GenerateNotice::showResult);
    connect(m_cancel, &QPushButton::clicked, &m_session, &GenerateSession::cancel);
    connect(m_goThere, &QPushButton::clicked, this, &GenerateNotice::goThere);
}

void GenerateNotice::goThere()
{
    const Problem problem = m_session.failure().value_or(Problem{});
    if (!problem.inList.mend.empty()) {
        m_stack.mend();
        return;
    }
    m_stack.choose(problem.inList.place.value_or(-1));
    if (problem.missingOpenings) {
        Q_EMIT chunkWanted(*problem.missingOpenings);
    } else {
        Q_EMIT causeChosen(problem);
    }
}

void GenerateNotice::showResult()
{
    const Problem problem = m_session.failure().value_or(Problem{});
    m_text->setText(capitalised(qt(describe(problem))) + '.');
    m_icon->show();
    m_progress->hide();
    m_cancel->hide();
    const bool lacksChunk = problem.missingOpenings.has_value();
    m_goThere->setText(lacksChunk ? tr("Start one") : tr("Go there"));
    const PassFault& fault = problem.inList;
    if (!fault.mend.empty()) {
        m_goThere->setText(tr("Add %1").arg(qt(fault.mend)));
    }
    m_goThere->setAccessibleName(m_goThere->text());
    m_goThere->setVisible(lacksChunk || !problem.piece.empty() || !problem.inFlow.flow.empty()
                          || !fault.mend.empty() || fault.place.has_value());
    setVisible(m_session.failure().has_value());
}

void GenerateNotice::showWaiting()
{
    if (m_session.busy()) {
        m_text->setText(tr("Generating…"));
        m_icon->hide();
        m_goThere->hide();
        m_progress->show();
        m_cancel->show();
        show();
    }
}

} // namespace mattock
