#pragma once

#include "widgets/flow/session/flow_preview.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace mattock {

/// What is wrong with the open flow, in full sentences.
class FlowProblems : public QWidget {
    Q_OBJECT

public:
    FlowProblems(const FlowSession& session, const FlowPreview& preview);

Q_SIGNALS:
    void chosen(const mattock::Problem& problem);
    void counted(int problems);

private:
    void fill();

    const FlowSession& m_session;
    const FlowPreview& m_preview;
    Problems m_shown;
    QListWidget* m_list;
    QLabel* m_hint;
};

} // namespace mattock
