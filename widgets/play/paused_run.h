#pragma once

#include "model/game/replay/run_edits.h"
#include "widgets/common/document/document.h"
#include "widgets/play/drawing/play_layer.h"

#include <QFrame>

namespace mattock {

/// A small view of a run that waits while the designer edits. Each edit shows in it at once; however many
/// there are, the replay gets one amendment, for the difference that they make together.
class PausedRun : public QFrame {
    Q_OBJECT

public:
    /// The actions become its buttons.
    PausedRun(Document& document, std::unique_ptr<PlaySession> session, RunEdits edits,
              const QList<QAction*>& actions);
    PausedRun(const PausedRun&) = delete;
    PausedRun& operator=(const PausedRun&) = delete;
    ~PausedRun() override;

    const Run& run() const { return m_session->run(); }
    /// With every edit applied. The view is of no use afterwards.
    std::unique_ptr<PlaySession> release();

private:
    void applyEdits();

    Document& m_document;
    std::unique_ptr<PlaySession> m_session;
    RunEdits m_edits;
    /// Every amendment starts from this, so undoing the edits leaves no trace of them.
    Timeline m_atPause;
    Canvas* m_canvas;
    std::unique_ptr<PlayLayer> m_layer;
    QTimer m_delay;
};

} // namespace mattock
