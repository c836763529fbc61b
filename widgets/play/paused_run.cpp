#include "widgets/play/paused_run.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/play/drawing/play_scale.h"

namespace mattock {

PausedRun::PausedRun(Document& document, std::unique_ptr<PlaySession> session, RunEdits edits,
                     const QList<QAction*>& actions)
    : m_document{document},
      m_session{std::move(session)},
      m_edits{std::move(edits)},
      m_atPause{m_session->timeline()},
      m_canvas{new Canvas}
{
    makeFloating(*named(this, "paused_run", tr("The paused run")));
    m_canvas->setFixedSize(168, 136);
    m_canvas->setEnabled(false);
    m_canvas->setView({m_canvas->camera(), false});
    m_layer =
        std::make_unique<PlayLayer>(*m_session, *m_canvas, document.snapshot()->artOf(run().level->theme));
    m_canvas->setScale(
        sharpScaleNear(usualSpriteSize * std::ceil(devicePixelRatioF()), m_canvas->camera().spriteSize()));
    m_canvas->setLayers({m_layer.get()});
    m_layer->followPlayer();

    QBoxLayout* row = makeRow({{makeHint(tr("Paused")), 1}}, 0);
    for (QAction* action : actions) {
        row->addWidget(makeButton(action, action == actions.front() ? Qt::ToolButtonTextBesideIcon
                                                                    : Qt::ToolButtonIconOnly));
    }
    layOut(this, {6, 6, 6, 4}, makeColumn({m_canvas, row}, 4));

    // A stroke is many edits.
    constexpr int delayMilliseconds = 40;
    m_delay.setSingleShot(true);
    m_delay.setInterval(delayMilliseconds);
    connect(&m_delay, &QTimer::timeout, this, &PausedRun::applyEdits);
    connect(&document, &Document::changed, &m_delay,
            [this] { m_delay.start(m_delay.isActive() ? m_delay.remainingTime() : delayMilliseconds); });
}

PausedRun::~PausedRun()
{
    m_canvas->setLayers({});
}

void PausedRun::applyEdits()
{
    m_session->restore(m_atPause);
    if (const Amendment amendment = m_edits.outstanding(m_atPause, m_document.project());
        !amendment.empty()) {
        m_session->amend(amendment);
    }
}

std::unique_ptr<PlaySession> PausedRun::release()
{
    m_delay.stop();
    m_document.disconnect(&m_delay);
    applyEdits();
    m_canvas->setLayers({});
    m_layer.reset();
    return std::move(m_session);
}

} // namespace mattock
