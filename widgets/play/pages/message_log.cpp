#include "widgets/play/pages/message_log.h"

#include "model/game/wording/narration.h"
#include "model/problems/problem.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/strings.h"

namespace mattock {

namespace {

constexpr int sentenceRole = Qt::UserRole;
constexpr int arithmeticRole = Qt::UserRole + 1;
constexpr int positionRole = Qt::UserRole + 2;

} // namespace

MessageLog::MessageLog()
{
    named(this, "log", tr("Messages"));
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(48);
}

void MessageLog::follow(PlaySession& session)
{
    if (std::exchange(m_session, &session) != &session) {
        clear();
        if (session.timeline().position() > 0) {
            recount(session.timeline());
        }
    }
    connect(&session, &PlaySession::acted, this,
            [this](const Events& events) { narrateAll(events, m_session->timeline()); });
    connect(&session, &PlaySession::jumped, this, &MessageLog::forgetTheFuture);
    connect(&session, &PlaySession::refused, this,
            [this](const Refusal& refusal) { remark(qt(narrate(refusal))); });
    connect(&session, &PlaySession::remarked, this, &MessageLog::remark);
    QTimer::singleShot(0, this, &MessageLog::scrollToBottom);
}

void MessageLog::recount(Timeline timeline)
{
    constexpr int mostSteps = 300;
    const int now = timeline.position();
    try {
        for (timeline.seek(now - mostSteps); timeline.position() < now;) {
            const Events events = timeline.forward();
            narrateAll(events, timeline);
        }
    } catch (const Failure&) {
        // Whoever brought a changed replay this far has been told so.
        return;
    }
}

void MessageLog::narrateAll(const Events& events, const Timeline& timeline)
{
    for (const Event& happened : events) {
        const Hit* hit = hitIn(happened);
        const bool isUrgent = (hit != nullptr && hit->target == CreatureId::Player)
                              || std::holds_alternative<event::LevelUp>(happened);
        if (!std::holds_alternative<event::ShowMap>(happened)) {
            addLine(qt(narrate(happened, timeline.run())), isUrgent ? QPalette::Link : QPalette::Text,
                    qt(arithmeticOf(happened)), timeline.position());
        }
    }
}

void MessageLog::remark(const QString& sentence)
{
    // Holding a key against a wall should not fill the log.
    if (count() == 0 || item(count() - 1)->text() != sentence) {
        say(sentence, QPalette::PlaceholderText);
    }
}

void MessageLog::say(const QString& sentence, QPalette::ColorRole role)
{
    addLine(sentence, role, {}, m_session != nullptr ? m_session->timeline().position() : 0);
}

void MessageLog::addLine(const QString& sentence, QPalette::ColorRole role, const QString& arithmetic,
                         int position)
{
    constexpr int mostLines = 300;
    if (sentence.isEmpty()) {
        return;
    }
    auto* line = new QListWidgetItem{this};
    line->setData(sentenceRole, sentence);
    line->setData(arithmeticRole, arithmetic);
    line->setData(positionRole, position);
    line->setToolTip(arithmetic.isEmpty() ? QString{} : plainTip(arithmetic));
    line->setForeground(palette().color(role));
    line->setSizeHint({0, fontMetrics().height() + 3});
    retitle(*line);
    if (count() > mostLines) {
        delete takeItem(0);
    }
    scrollToBottom();
}

void MessageLog::resizeEvent(QResizeEvent* event)
{
    QListWidget::resizeEvent(event);
    scrollToBottom();
}

void MessageLog::forgetTheFuture()
{
    while (count() > 0 && item(count() - 1)->data(positionRole).toInt() > m_session->timeline().position()) {
        delete takeItem(count() - 1);
    }
}

void MessageLog::setArithmeticShown(bool shown)
{
    m_arithmeticShown = shown;
    for (int row = 0; row < count(); ++row) {
        retitle(*item(row));
    }
}

void MessageLog::retitle(QListWidgetItem& line) const
{
    const QString arithmetic = m_arithmeticShown ? line.data(arithmeticRole).toString() : QString{};
    line.setText(line.data(sentenceRole).toString()
                 + (arithmetic.isEmpty() ? QString{} : "   [" + arithmetic + ']'));
}

} // namespace mattock
