#include "widgets/flow/forms/flow_properties.h"

#include "model/project/edits/document_edits.h"
#include "widgets/flow/forms/link_form.h"
#include "widgets/flow/forms/node_form.h"

namespace mattock {

QString usersOfFlow(const Project& project, const std::string& name)
{
    return qt(listed(transformed(documentsNaming<Flow>(project, name), [](const DocumentName& user) {
        return FlowProperties::tr("the %1 %2").arg(qt(user.noun), qt(user.name)).toStdString();
    })));
}

FlowProperties::FlowProperties(FlowSession& session, QAction* reverseLink)
    : m_session{session},
      m_whole{new QWidget},
      m_name{new TextField{"flow_name", tr("The flow's name")}},
      m_summary{named(makeHint(), "flow_summary", {})},
      m_none{makeHint(tr("The properties of a node or a link show up here."))},
      m_nodes{new NodeForm{session}},
      m_links{new LinkForm{session, reverseLink}}
{
    QLabel* title = makeTitle();
    title->setText(tr("Flow"));
    layOut(m_whole, {},
           makeColumn(
               {title, makeRow({makeLabel(tr("Name")), {m_name, 1}}, 8), m_summary,
                makeHint(tr("Select a node or a link to change it. A adds a linked node, K links two, and T "
                            "tidies up."))},
               8));
    layOut(this, {8, 2, 8, 8}, makeColumn({m_none, m_whole, m_nodes, m_links, emptySpace}, 10));
    connect(m_name, &TextField::edited, this, [this](const QString& name) {
        m_session.renameFlow(name.toStdString());
        display();
    });
    connect(&session, &FlowSession::changed, this, &FlowProperties::display);
    connect(&session, &FlowSession::selectionChanged, this, &FlowProperties::display);
    display();
}

void FlowProperties::startRenamingFlow()
{
    m_session.select({});
    m_name->setFocus();
    m_name->selectAll();
}

void FlowProperties::display()
{
    const Flow* flow = m_session.flow();
    const bool showsWhole = flow != nullptr && m_session.selection().empty();
    m_none->setVisible(flow == nullptr);
    m_whole->setVisible(showsWhole);
    m_nodes->display();
    m_links->display();
    if (showsWhole) {
        const QString users = usersOfFlow(m_session.document().project(), flow->name);
        m_name->display(qt(flow->name));
        m_summary->setText(
            tr("%1 and %2. %3")
                .arg(qt(counted(countOf(flow->nodes), "node")), qt(counted(countOf(flow->links), "link")),
                     users.isEmpty() ? tr("No preset uses it yet.") : tr("Used by %1.").arg(users)));
    }
}

} // namespace mattock
