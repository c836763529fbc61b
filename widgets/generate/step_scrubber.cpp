#include "widgets/generate/step_scrubber.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"

namespace mattock {

StepScrubber::StepScrubber(GenerateSession& session, QMenu& menu)
    : m_session{session},
      m_slider{named(new QSlider{Qt::Horizontal}, "step", tr("Step"))},
      m_caption{named(makeLabel(), "step_caption", {})},
      m_job{[this](Job::ResultOrProblem result) { receive(std::move(result)); }}
{
    named(this, "footer", tr("Steps"))->setIconSize({18, 18});
    const auto stepBy = [this](int steps) {
        m_play->setChecked(false);
        m_slider->setValue(m_slider->value() + steps);
    };
    m_play = makeToggle(this, {"play_steps", tr("Play the steps"), "play", {Qt::Key_K}},
                        [this](bool on) { setPlaying(on); });
    m_commands = {makeAction(this, {"step_back", tr("Step back"), "step-back", {Qt::Key_Comma}},
                             [stepBy] { stepBy(-1); }),
                  m_play,
                  makeAction(this, {"step_forward", tr("Step forward"), "step-forward", {Qt::Key_Period}},
                             [stepBy] { stepBy(1); })};
    addActions(m_commands);
    menu.addSeparator();
    menu.addActions(m_commands);
    m_slider->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_caption->setFixedWidth(fontMetrics().averageCharWidth() * 52);
    m_caption->setIndent(10);
    addWidget(m_slider);
    addWidget(m_caption);

    // While a slider is being dragged, levels come too fast for their steps to be worth recording.
    constexpr int pauseMilliseconds = 80;
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMilliseconds);
    connect(&m_pause, &QTimer::timeout, this, &StepScrubber::record);
    connect(&session, &GenerateSession::requestChanged, this, [this] {
        m_pause.stop();
        m_job.cancel();
    });
    connect(&session, &GenerateSession::finished, this, [this] {
        receive(nullptr);
        m_pause.start();
    });
    connect(m_slider, &QSlider::valueChanged, this, &StepScrubber::showStep);
    connect(m_slider, &QSlider::sliderPressed, this, [this] { m_play->setChecked(false); });
    connect(&m_player, &QTimer::timeout, this, [this] {
        constexpr int mostFrames = 150;
        m_slider->setValue(m_slider->value() + 1 + (m_slider->maximum() / mostFrames));
        m_play->setChecked(m_slider->value() < m_slider->maximum());
    });
    receive(nullptr);
}

void StepScrubber::goToEnd()
{
    m_play->setChecked(false);
    m_slider->setValue(m_slider->maximum());
}

void StepScrubber::record()
{
    const auto order = m_session.order();
    if (!order || m_session.failure() || m_session.busy()) {
        return;
    }
    m_job.start([snapshot = m_session.document().snapshot(), order = *order](const IsCancelled& cancelled) {
        auto recording = std::make_shared<Recording>();
        snapshot->make(order, {cancelled, recording.get()});
        return recording;
    });
}

void StepScrubber::receive(Job::ResultOrProblem result)
{
    auto* recording = std::get_if<std::shared_ptr<Recording>>(&result);
    m_recording = recording != nullptr ? std::move(*recording) : nullptr;
    m_map.reset();
    m_play->setChecked(false);
    const QSignalBlocker quiet{m_slider};
    m_slider->setMaximum(m_recording ? m_recording->length() : 1);
    m_slider->setValue(m_slider->maximum());
    m_slider->setEnabled(m_recording != nullptr);
    for (QAction* action : std::as_const(m_commands)) {
        action->setEnabled(m_recording != nullptr);
    }
    m_caption->setText(m_recording ? tr("Finished in %1 steps").arg(m_recording->length()) : QString{});
}

void StepScrubber::showStep(int step)
{
    const bool finished = step == m_recording->length();
    m_map = finished ? nullptr : std::make_shared<const Map>(m_recording->seek(step));
    const QString caption = finished
                                ? tr("Finished in %1 steps").arg(step)
                                : QStringLiteral("%1. %2").arg(step + 1).arg(qt(m_recording->caption(step)));
    m_caption->setText(
        fontMetrics().elidedText(caption, Qt::ElideRight, m_caption->width() - m_caption->indent()));
    Q_EMIT moved();
}

void StepScrubber::setPlaying(bool playing)
{
    constexpr int wholeMilliseconds = 7000;
    m_play->setIcon(icon(playing ? "pause" : "play"));
    if (!playing) {
        m_player.stop();
        return;
    }
    if (m_slider->value() == m_slider->maximum()) {
        m_slider->setValue(0);
    }
    m_player.start(std::clamp(wholeMilliseconds / m_slider->maximum(), 45, 350));
}

} // namespace mattock
