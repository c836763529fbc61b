#pragma once

#include <QCoreApplication>
#include <QFrame>

class QAction;
class QLabel;

namespace mattock {

class FigureGrid;
class PlaySession;

/// Floats over a playtest that is over, says how it went, and offers the ways on.
class EndingPanel : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(EndingPanel)

public:
    EndingPanel(QWidget& window, QAction* rewind, QAction* restart, QAction* stop);

    /// Hides unless there is a run and it is over.
    void display(const PlaySession* session);

private:
    QLabel* m_verdict;
    FigureGrid* m_figures;
};

} // namespace mattock
