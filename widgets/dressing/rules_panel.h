#pragma once

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/fields.h"
#include "widgets/dressing/rule_list.h"

#include <QMenu>

namespace mattock {

/// Chooses, adds, renames and deletes dressings, and the rules of the open one.
class RulesPanel : public QWidget {
    Q_OBJECT

public:
    /// Its commands go into the two menus.
    RulesPanel(DressingSession& session, QMenu& dressingMenu, QMenu& ruleMenu);

    RuleList& list() { return *m_list; }

private:
    QLayout* makeChooser(QMenu& menu);
    QLayout* makeRuleButtons(QMenu& menu);
    /// A command that first takes what is being typed, and is enabled while `isOffered` holds.
    QAction* addCommand(QMenu& menu, const ActionLook& look, const std::function<bool()>& isOffered,
                        const std::function<void()>& work);
    void listStartingRules(QMenu& menu);
    void rename(const QString& name);
    void display();

    DressingSession& m_session;
    ChoiceField* m_dressings;
    QWidget* m_details;
    TextField* m_name;
    QLabel* m_users;
    RuleList* m_list;
    QLabel* m_order;
};

} // namespace mattock
