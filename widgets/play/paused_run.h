#pragma once

#include "widgets/common/document.h"
#include "widgets/play/play_layer.h"

#include <QCoreApplication>
#include <QFrame>

namespace mattock {

/// A small view of a run that waits while the designer edits. Each edit shows in it at once; however many
/// there are, the replay gets one amendment, for the difference that they make together.
class PausedRun : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(PausedRun)

public:
    /// `playedWith` is the project as the run knows it. The actions become its buttons.
    PausedRun(Document& document, std::unique_ptr<PlaySession> session, Project playedWith,
              std::string lonePiece, const QList<QAction*>& actions);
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
    Project m_playedWith;
    std::string m_lonePiece;
    int m_pausedAt;
    Canvas* m_canvas;
    std::unique_ptr<PlayLayer> m_layer;
    QTimer m_delay;
};

} // namespace mattock
