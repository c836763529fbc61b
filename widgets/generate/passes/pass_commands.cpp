#include "widgets/generate/passes/pass_commands.h"

#include "generators/editing/pass_edits.h"
#include "generators/layouts/layouts.h"
#include "widgets/common/controls/strings.h"
#include "widgets/common/controls/typing.h"

#include <QMessageBox>
#include <QPushButton>

namespace mattock {

PassCommands::PassCommands(PassStack& stack, PassPreviews& previews, QMenu& menu, QWidget& owner)
    : QObject{&owner},
      m_stack{stack},
      m_previews{previews},
      m_menu{menu},
      m_owner{owner},
      m_adding{menu.addMenu(tr("Add a pass"))}
{
    listPasses();
    const auto hasPass = [this] { return m_stack.entry() != nullptr; };
    addCommand(
        {"mend_passes", tr("Add the pass that mends the level")},
        [this] { return !m_stack.fault().mend.empty(); }, [this] { m_stack.mend(); });
    menu.addSeparator();
    m_stopping = addCommand({"stop_at_pass", tr("Show the level after this pass"), "eye", {Qt::Key_V}},
                            hasPass, [this] { m_previews.setStopsAtChosen(!m_previews.stopsAtChosen()); });
    m_switching = addCommand({"switch_pass", tr("The pass is on"), {}, {Qt::Key_O}}, hasPass,
                             [this] { m_stack.setOn(m_stack.chosen(), !m_stack.entry()->isOn); });
    m_rerolling = addCommand({"reroll_pass", tr("Reroll the pass"), "dice", {Qt::Key_5}}, hasPass,
                             [this] { m_stack.reroll(); });
    m_duplicating = addCommand(
        {"duplicate_pass", tr("Duplicate the pass"), "duplicate", {Qt::CTRL | Qt::SHIFT | Qt::Key_D}},
        [this] {
            const Pass* pass = m_stack.pass();
            return pass != nullptr && !pass->isSingle && pass->id != flowGenerator
                   && pass->id != landGenerator;
        },
        [this] { m_stack.duplicate(); });
    addCommand({"rename_pass", tr("Rename the pass"), {}, {Qt::Key_F2}}, hasPass,
               [this] { Q_EMIT renameWanted(); });
    const auto addMove = [this](const ActionLook& look, int step) {
        addCommand(
            look, [this, step] { return m_stack.neighbour(step).has_value(); },
            [this, step] { m_stack.move(m_stack.chosen(), m_stack.neighbour(step).value_or(0)); });
    };
    addMove({"raise_pass", tr("Move the pass up"), "chevron-up", {Qt::ALT | Qt::Key_Up}}, -1);
    addMove({"lower_pass", tr("Move the pass down"), "chevron-down", {Qt::ALT | Qt::Key_Down}}, 1);
    m_deleting =
        addCommand({"delete_pass", tr("Delete the pass"), "delete", {Qt::Key_Delete}}, hasPass, [this] {
            m_stack.remove([this](const std::vector<std::string>& users) { return confirmDeletion(users); });
        });
    // Only in the list, which takes the action: elsewhere the key has other meanings.
    m_deleting->setShortcutContext(Qt::WidgetShortcut);
    m_stopping->setCheckable(true);
    m_switching->setCheckable(true);

    connect(&stack, &PassStack::changed, this, &PassCommands::enable);
    connect(&stack.session(), &GenerateSession::finished, this, &PassCommands::enable);
    connect(&previews, &PassPreviews::changed, this, &PassCommands::enable);
    enable();
}

QAction* PassCommands::addCommand(const ActionLook& look, std::function<bool()> applies,
                                  std::function<void()> run)
{
    QAction* action = makeAction(this, look, [this, command = std::move(run)] {
        finishTyping();
        Q_EMIT used();
        command();
    });
    m_menu.addAction(action);
    m_commands.emplace_back(action, std::move(applies));
    return action;
}

void PassCommands::listPasses()
{
    const std::array titles{tr("Lay out"), tr("Shape"), tr("Make the route"), tr("Furnish"), tr("Dress")};
    std::map<PassRole, QMenu*> menus;
    for (const Pass& pass : allPasses()) {
        QMenu*& ofRole = menus[pass.role];
        ofRole =
            ofRole != nullptr ? ofRole : m_adding->addMenu(titles.at(static_cast<std::size_t>(pass.role)));
        ofRole->setToolTipsVisible(true);
        const QString text = withoutMnemonic(tr("%1 – %2").arg(qt(pass.id), qt(pass.summary)));
        QAction* action = makeAction(this, {"add_pass_" + qt(pass.id), text}, [this, added = &pass] {
            finishTyping();
            Q_EMIT used();
            m_stack.add(*added);
        });
        ofRole->addAction(action);
        m_additions.emplace_back(action, &pass);
    }
    connect(m_adding, &QMenu::aboutToShow, this, &PassCommands::offerPasses);
}

void PassCommands::offerPasses()
{
    const Preset* preset = m_stack.session().preset();
    for (const auto& [action, pass] : m_additions) {
        const QString whyNot = m_stack.isList() ? qt(whyNotToAdd(*preset, *pass)) : QString{};
        action->setEnabled(m_stack.isList() && whyNot.isEmpty());
        action->setToolTip(whyNot.isEmpty() ? QString{} : plainTip(tr("With it, %1.").arg(whyNot)));
    }
}

bool PassCommands::confirmDeletion(const std::vector<std::string>& users)
{
    QMessageBox box{
        QMessageBox::Question, tr("Delete the pass"),
        tr("The pass %1 is named or overridden by %2.").arg(qt(m_stack.entry()->label()), qt(listed(users))),
        QMessageBox::Cancel, &m_owner};
    box.setTextFormat(Qt::PlainText);
    box.setInformativeText(
        tr("Deleting it takes it out there too. A pass that is left with no part or rooms works on "
           "the whole map."));
    QPushButton* yes =
        named(box.addButton(tr("Delete"), QMessageBox::AcceptRole), "confirm_deletion", tr("Delete"));
    box.setDefaultButton(yes);
    box.exec();
    return box.clickedButton() == yes;
}

void PassCommands::enable()
{
    m_adding->setEnabled(m_stack.isList());
    // Whether each can run is asked only when the menu opens.
    for (const auto& [action, pass] : m_additions) {
        action->setVisible(m_stack.offers(pass->id));
        action->setEnabled(m_stack.isList());
    }
    if (m_adding->isVisible()) {
        offerPasses();
    }
    for (const auto& [action, applies] : m_commands) {
        action->setEnabled(applies());
    }
    m_stopping->setChecked(m_previews.stopsAtChosen());
    m_switching->setChecked(m_stack.entry() != nullptr && m_stack.entry()->isOn);
}

} // namespace mattock
