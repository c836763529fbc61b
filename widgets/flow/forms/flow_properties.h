#pragma once

#include "widgets/flow/session/flow_session.h"

#include <QWidget>

class QAction;
class QLabel;

namespace mattock {

class LinkForm;
class NodeForm;
class TextField;

/// The forms for what is selected or, where nothing is, for the flow itself.
class FlowProperties : public QWidget {
    Q_OBJECT

public:
    FlowProperties(FlowSession& session, QAction* reverseLink);

    /// Shows the flow's own form, with its name ready to be typed over.
    void startRenamingFlow();

private:
    void display();

    FlowSession& m_session;
    QWidget* m_whole;
    TextField* m_name;
    QLabel* m_summary;
    QLabel* m_none;
    NodeForm* m_nodes;
    LinkForm* m_links;
};

/// "the preset crypt and the flow keep"; empty if nothing names it.
QString usersOfFlow(const Project& project, const std::string& name);

} // namespace mattock
