#include "widgets/dressing/rules_panel.h"

#include "model/project/edits/document_edits.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/strings.h"
#include "widgets/common/controls/typing.h"
#include "widgets/dressing/rule_edits.h"
#include "widgets/paint/forms/form_parts.h"

namespace mattock {

RulesPanel::RulesPanel(DressingSession& session, QMenu& dressingMenu, QMenu& ruleMenu)
    : m_session{session},
      m_dressings{new ChoiceField{"dressings", tr("Dressing")}},
      m_details{new QWidget},
      m_name{new TextField{"dressing_name", tr("The dressing's name")}},
      m_users{named(makeHint(), "dressing_users", {})},
      m_list{new RuleList{session}},
      m_order{makeHint()}
{
    m_dressings->setPlaceholderText(tr("None yet"));
    QLayout* chooser = makeChooser(dressingMenu);
    layOut(m_details, {},
           makeColumn({makeRow({makeLabel(tr("Name")), {m_name, 1}}, 8),
                       m_users,
                       makeRuleButtons(ruleMenu),
                       {m_list, 1},
                       m_order},
                      4));
    layOut(this, {8, 8, 6, 8}, makeColumn({chooser, {m_details, 1}, emptySpace}, 6));

    connect(m_dressings, &ChoiceField::edited, &session, &DressingSession::open);
    connect(m_name, &TextField::edited, this, &RulesPanel::rename);
    connect(&session, &DressingSession::changed, this, &RulesPanel::display);
}

QAction* RulesPanel::addCommand(QMenu& menu, const ActionLook& look, const std::function<bool()>& isOffered,
                                const std::function<void()>& work)
{
    QAction* action = makeAction(this, look, [work] {
        finishTyping();
        work();
    });
    connect(&m_session, &DressingSession::changed, action,
            [action, isOffered] { action->setEnabled(isOffered()); });
    menu.addAction(action);
    return action;
}

QLayout* RulesPanel::makeChooser(QMenu& menu)
{
    const auto hasDressing = [this] { return m_session.dressing() != nullptr; };
    QAction* add = addCommand(
        menu, {"add_dressing", tr("&New dressing"), "add"}, [] { return true; },
        [this] {
            const Preset* preset = m_session.preset();
            m_session.addDressing(preset != nullptr && textIn(preset->values(), dressingParameter).empty());
        });
    QAction* duplicate = addCommand(menu, {"duplicate_dressing", tr("D&uplicate dressing"), "duplicate"},
                                    hasDressing, [this] { m_session.duplicateDressing(); });
    QAction* remove =
        addCommand(menu, {"delete_dressing", tr("&Delete dressing"), "delete"}, hasDressing, [this] {
            const std::string name = m_session.dressing()->name;
            m_session.document().apply(
                tr("Delete the dressing %1").arg(qt(name)),
                replacingDocument<Dressing>(m_session.document().project(), name, std::nullopt));
        });
    return makeRow({{m_dressings, 1}, makeButton(add), makeButton(duplicate), makeButton(remove)}, 2);
}

QLayout* RulesPanel::makeRuleButtons(QMenu& menu)
{
    auto* starts = new QMenu{tr("&Add a rule"), this};
    listStartingRules(*starts);
    menu.addMenu(starts);
    const auto hasRule = [this] { return m_session.rule() != nullptr; };
    QAction* duplicate =
        addCommand(menu, {"duplicate_rule", tr("D&uplicate rule"), "duplicate", {Qt::CTRL | Qt::Key_D}},
                   hasRule, [this] { m_session.addRule(*m_session.rule()); });
    QAction* remove = addCommand(menu, {"delete_rule", tr("&Delete rule"), "delete", {QKeySequence::Delete}},
                                 hasRule, [this] { m_session.removeRule(); });
    remove->setShortcutContext(Qt::WidgetShortcut);
    m_list->addAction(remove);
    const auto addMove = [&](const ActionLook& look, int by) {
        return addCommand(
            menu, look,
            [this, by] {
                const int place = m_session.ruleIndex() + by;
                return m_session.rule() != nullptr && place >= 0
                       && place < countOf(m_session.dressing()->rules);
            },
            [this, by] { m_session.moveRule(m_session.ruleIndex(), m_session.ruleIndex() + by); });
    };
    QAction* up = addMove({"raise_rule", tr("Move rule up"), "chevron-up", {Qt::ALT | Qt::Key_Up}}, -1);
    QAction* down =
        addMove({"lower_rule", tr("Move rule down"), "chevron-down", {Qt::ALT | Qt::Key_Down}}, 1);
    QLabel* title = makeTitle();
    title->setText(tr("Rules"));
    return makeRow({title, emptySpace,
                    named(makeMenuButton(tr("Add a rule"), "add", starts, Qt::ToolButtonIconOnly), "add_rule",
                          tr("Add a rule")),
                    makeButton(duplicate), makeButton(up), makeButton(down), makeButton(remove)},
                   2);
}

void RulesPanel::listStartingRules(QMenu& menu)
{
    for (int number = 1; const DressingRule& rule : startingRules()) {
        addCommand(
            menu, {QStringLiteral("add_rule_%1").arg(number++), capitalised(qt(rule.name))},
            [this] { return m_session.dressing() != nullptr; }, [this, rule] { m_session.addRule(rule); });
    }
}

void RulesPanel::rename(const QString& name)
{
    const Project& project = m_session.document().project();
    const Dressing* open = m_session.dressing();
    const auto* other = project.find<Dressing>(name.toStdString());
    if (name.isEmpty() || (other != nullptr && other != open)) {
        display();
        m_users->setText(name.isEmpty() ? tr("A dressing needs a name.")
                                        : tr("Another dressing is called %1 already.").arg(name));
    } else if (open != nullptr && other == nullptr) {
        m_session.document().apply(tr("Rename"),
                                   renamingDocument<Dressing>(project, open->name, name.toStdString()));
    }
}

void RulesPanel::display()
{
    const Project& project = m_session.document().project();
    const Dressing* dressing = m_session.dressing();
    m_dressings->offer(namesOf(project.dressings));
    m_dressings->setEnabled(dressing != nullptr);
    m_details->setVisible(dressing != nullptr);
    if (dressing == nullptr) {
        return;
    }
    const std::vector<std::string> users = namesOf(documentsNaming<Dressing>(project, dressing->name));
    m_dressings->display(dressing->name);
    m_name->display(qt(dressing->name));
    m_users->setText(users.empty() ? tr("No preset uses it yet.") : tr("Used by %1.").arg(qt(listed(users))));
    m_order->setText(dressing->rules.empty() ? tr("The rules that you add are listed here.")
                                             : tr("Earlier rules have the first pick of the places."));
}

} // namespace mattock
