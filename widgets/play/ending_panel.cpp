#include "widgets/play/ending_panel.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/strings.h"
#include "widgets/play/pages/figure_grid.h"
#include "widgets/play/session/play_session.h"

#include <QAction>
#include <QPushButton>

namespace mattock {

EndingPanel::EndingPanel(QWidget& window, QAction* rewind, QAction* restart, QAction* stop)
    : QFrame{&window}, m_verdict{named(makeHeading(), "play_verdict", {})}, m_figures{new FigureGrid{7}}
{
    named(this, "play_ending", tr("The end of the run"));
    m_verdict->setAlignment(Qt::AlignHCenter);
    QBoxLayout* row = makeRow({});
    layOut(this, {16, 4, 16, 12}, makeColumn({m_verdict, m_figures, row}, 2));
    row->setSpacing(6);
    for (const auto& [text, action] : {std::pair{tr("Rewind (Ctrl+Z)"), rewind},
                                       {tr("Play again (F5)"), restart},
                                       {tr("Back to editing (Esc)"), stop}}) {
        auto* button = new QPushButton{text};
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        row->addWidget(button);
    }
    makeFloating(*this);
}

void EndingPanel::display(const PlaySession* session)
{
    if (session == nullptr || !session->run().over()) {
        hide();
        return;
    }
    const EndSummary summary =
        endSummaryOf(session->run(), session->isTimedFromStart() ? session->secondsPlayed() : 0);
    m_verdict->setText(qt(summary.verdict));
    m_figures->display(summary.figures);
    show();
}

} // namespace mattock
