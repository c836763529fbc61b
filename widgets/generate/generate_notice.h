#pragma once

#include "widgets/generate/passes/pass_stack.h"

#include <QFrame>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

namespace mattock {

/// Floats over the canvas to say why there is no new level: it failed, or it is taking a while.
class GenerateNotice : public QFrame {
    Q_OBJECT

public:
    explicit GenerateNotice(PassStack& stack);

Q_SIGNALS:
    void causeChosen(const mattock::Problem& problem);
    void chunkWanted(mattock::Sides openings);

private:
    void goThere();
    void showResult();
    void showWaiting();

    PassStack& m_stack;
    GenerateSession& m_session;
    QLabel* m_icon;
    QLabel* m_text;
    QProgressBar* m_progress;
    QPushButton* m_goThere;
    QPushButton* m_cancel;
    QTimer m_patience;
};

} // namespace mattock
