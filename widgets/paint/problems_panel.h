#pragma once

#include "widgets/common/document/live_checks.h"
#include "widgets/paint/session/paint_session.h"

#include <QLabel>
#include <QListWidget>

namespace mattock {

/// The project's problems, each of which leads to its place. Those of the open piece come first.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    ProblemsPanel(const PaintSession& session, const LiveChecks& checks);

Q_SIGNALS:
    void chosen(const mattock::Problem& problem);

private:
    void fill();

    const PaintSession& m_session;
    const LiveChecks& m_checks;
    Problems m_shown;
    /// Set while a click in the list is being followed, which must not move the rows under the pointer.
    bool m_leading = false;
    QListWidget* m_list;
    QLabel* m_hint;
};

} // namespace mattock
