#include "widgets/lab/sweep_status.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/look.h"
#include "widgets/lab/session/number_text.h"

namespace mattock {

SweepStatus::SweepStatus(LabSession& session, QMenu& menu)
    : m_session{session},
      m_text{named(makeLabel(), "sweep_status", {})},
      m_progress{named(new QProgressBar, "sweep_progress", tr("Seeds swept"))},
      m_stop{makeAction(this, {"stop_sweep", tr("Stop the sweep"), "stop", {Qt::Key_K}},
                        [this] { m_session.setPaused(!m_session.paused()); })},
      m_button{makeButton(m_stop)}
{
    menu.addAction(m_stop);
    m_text->setProperty("muted", true);
    m_text->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_progress->setRange(0, 1000);
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(80, 8);
    m_button->setIconSize({14, 14});
    layOut(this, {}, makeRow({{m_text, 1}, m_progress, m_button}));
    connect(&session, &LabSession::updated, this, &SweepStatus::display);
    connect(&session, &LabSession::progressed, this, &SweepStatus::display);
    display();
}

void SweepStatus::display()
{
    const LiveSweep* sweep = m_session.sweep();
    const LiveSweep* baseline = m_session.baseline();
    const Summary& summary = m_session.summary();
    // A campaign's rows come only as each of its seeds ends.
    const bool isMidway = sweep != nullptr && sweep->order().isCampaign();
    QString text =
        tr("%1 levels").arg(countText(std::max(summary.levels(), isMidway ? sweep->levelsMade() : 0)));
    if (const std::uint64_t before = baseline != nullptr ? baseline->summary().failed() : 0;
        summary.failed() + before > 0) {
        text = baseline != nullptr
                   ? tr("%1, %2 failed against %3").arg(text, countText(summary.failed()), countText(before))
                   : tr("%1, %2 failed").arg(text, countText(summary.failed()));
    }
    m_text->setText(sweep != nullptr ? text : QString{});
    const bool unfinished = !m_session.finished();
    m_progress->setValue(sweep != nullptr ? qRound(m_progress->maximum() * sweep->progress()) : 0);
    m_progress->setVisible(unfinished);
    m_button->setVisible(unfinished);
    m_stop->setEnabled(unfinished);
    if (const QString command = m_session.paused() ? tr("Go on with the sweep") : tr("Stop the sweep");
        command != m_stop->text()) {
        m_stop->setText(command);
        m_stop->setIcon(icon(m_session.paused() ? "play" : "stop"));
        m_stop->setToolTip(
            QStringLiteral("%1 (%2)").arg(command, m_stop->shortcut().toString(QKeySequence::NativeText)));
    }
}

} // namespace mattock
