#pragma once

#include "widgets/lab/session/lab_session.h"

#include <QLabel>
#include <QMenu>
#include <QProgressBar>
#include <QToolButton>

namespace mattock {

/// How far the sweep has come, and the button that stops it.
class SweepStatus : public QWidget {
    Q_OBJECT

public:
    /// Its command goes into `menu`.
    SweepStatus(LabSession& session, QMenu& menu);

private:
    void display();

    LabSession& m_session;
    QLabel* m_text;
    QProgressBar* m_progress;
    QAction* m_stop;
    QToolButton* m_button;
};

} // namespace mattock
