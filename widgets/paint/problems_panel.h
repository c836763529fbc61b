#pragma once

#include "widgets/common/live_checks.h"

#include <QLabel>
#include <QListWidget>

namespace mattock {

/// The project's problems, each of which leads to its place.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(const LiveChecks& checks);

Q_SIGNALS:
    void chosen(const mattock::Problem& problem);

private:
    void fill();

    const LiveChecks& m_checks;
    QListWidget* m_list;
    QLabel* m_hint;
};

} // namespace mattock
