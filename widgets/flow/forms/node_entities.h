#pragma once

#include "widgets/flow/session/flow_session.h"

#include <QWidget>

class QFormLayout;
class QListWidget;
class QMenu;
class QToolButton;

namespace mattock {

class ChoiceField;
class NumberField;
class ValueRows;

/// The entities that the selected node holds, equal ones on one line, and a form for the chosen line.
/// What is added goes to every selected node.
class NodeEntities : public QWidget {
    Q_OBJECT

public:
    explicit NodeEntities(FlowSession& session);

    /// Only while a node is selected.
    void display();

private:
    using Group = std::pair<Entity, int>;

    void offerKinds(QMenu& menu);
    void add(const Entity& entity);
    /// Edits the chosen line: its entity, or how many there are of that.
    void change(const std::function<void(Group&)>& edit, FlowSession::Step step = FlowSession::Step::Own);
    void connectDetails();
    void displayDetails();

    FlowSession& m_session;
    std::vector<Group> m_groups;
    QListWidget* m_list;
    QToolButton* m_remove;
    QWidget* m_details;
    QFormLayout* m_form = nullptr;
    ChoiceField* m_type;
    NumberField* m_count;
    /// Those that any entity has, those of its kind, and the designer's.
    ValueRows* m_basics;
    ValueRows* m_values;
    ValueRows* m_fields;
};

} // namespace mattock
