#include "widgets/play/playtest_bar.h"

#include "widgets/common/controls/controls.h"

#include <QSlider>

namespace mattock {

PlaytestBar::PlaytestBar()
    : m_rewind{makeAction(this, {"rewind", tr("Re&wind a turn"), "rewind", {Qt::CTRL | Qt::Key_Z}},
                          [this] { m_session->rewind(); })},
      m_forward{makeAction(this,
                           {"step_on",
                            tr("Step &forward"),
                            "step-forward",
                            {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}},
                           [this] { m_session->stepForward(); })},
      m_watch{makeAction(this, {"watch", tr("Watch the recorded steps"), "play", {Qt::Key_P}},
                         [this](bool on) { m_session->setWatching(on); })},
      m_slider{named(new QSlider{Qt::Horizontal}, "timeline", tr("Steps of the run"))},
      m_turn{makeLabel()}
{
    named(this, "playtest_bar", tr("Playtest"));
    setMovable(false);
    setIconSize({18, 18});
    m_watch->setCheckable(true);
    m_slider->setFocusPolicy(Qt::NoFocus);
    m_turn->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Turn %1").arg(99999)));
    m_turn->setIndent(8);
    addActions(winding());
    addWidget(m_slider);
    addWidget(m_turn);
    addSeparator();
    connect(m_slider, &QSlider::valueChanged, this, [this](int position) { m_session->seek(position); });
    display();
}

void PlaytestBar::follow(PlaySession* session)
{
    m_session = session;
    if (session != nullptr) {
        connect(session, &PlaySession::changed, this, &PlaytestBar::display);
        connect(session, &PlaySession::modeChanged, this, &PlaytestBar::display);
    }
    display();
}

void PlaytestBar::display()
{
    const int position = m_session != nullptr ? m_session->timeline().position() : 0;
    const int steps = m_session != nullptr ? countOf(m_session->timeline().replay().steps) : 0;
    const QSignalBlocker quiet{m_slider};
    m_slider->setRange(0, steps);
    m_slider->setValue(position);
    m_slider->setEnabled(steps > 0);
    m_rewind->setEnabled(position > 0);
    m_forward->setEnabled(position < steps);
    m_watch->setEnabled(position < steps);
    m_watch->setChecked(m_session != nullptr && m_session->isWatching());
    m_turn->setText(tr("Turn %1").arg(m_session != nullptr ? m_session->run().turn : 0));
}

} // namespace mattock
