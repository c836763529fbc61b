#include "widgets/flow/flow_commands.h"

#include "generators/flow/drawing/free_places.h"
#include "widgets/common/controls/strings.h"
#include "widgets/common/controls/typing.h"
#include "widgets/flow/forms/flow_properties.h"
#include "widgets/flow/session/flow_editing.h"

#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

#include <numeric>

namespace mattock {

FlowCommands::FlowCommands(FlowSession& session, FlowView& view, QMenu& menu)
    : m_session{session}, m_view{view}
{
    addFlowCommands(*menu.addMenu(tr("&Flows")));
    menu.addSeparator();
    addDrawingCommands(menu);
    menu.addSeparator();
    addPartCommands(menu);
    menu.addSeparator();
    addClipboardCommands(menu);
    addSelectionCommands(*menu.addMenu(tr("&Select")));
    connect(&view, &FlowView::menuWanted, this, &FlowCommands::popUp);
}

void FlowCommands::add(QMenu& menu, const ActionLook& look, Applies applies, std::function<void()> run)
{
    QAction* action = makeAction(this, look, [command = std::move(run)] {
        finishTyping();
        command();
    });
    const auto enable = [action, isApt = std::move(applies)] { action->setEnabled(isApt()); };
    connect(&m_session, &FlowSession::changed, action, enable);
    connect(&m_session, &FlowSession::selectionChanged, action, enable);
    enable();
    menu.addAction(action);
}

void FlowCommands::addFlowCommands(QMenu& menu)
{
    const Applies hasFlow = [this] { return m_session.flow() != nullptr; };
    add(
        menu, {"new_flow", tr("&New flow"), "add", {Qt::CTRL | Qt::Key_N}}, [] { return true; },
        [this] {
            m_session.addFlow(newFlow("flow"));
            m_view.setFocus();
        });
    add(menu, {"duplicate_flow", tr("D&uplicate the flow"), "duplicate"}, hasFlow,
        [this] { m_session.addFlow(*m_session.flow()); });
    add(menu, {"rename_flow", tr("&Rename the flow"), {}, {Qt::SHIFT | Qt::Key_F2}}, hasFlow,
        [this] { Q_EMIT renamingWanted(); });
    add(menu, {"delete_flow", tr("&Delete the flow"), "delete"}, hasFlow, [this] { removeFlow(); });
}

void FlowCommands::addDrawingCommands(QMenu& menu)
{
    const Applies drawable = [this] { return canDraw(); };
    add(menu, {"flow_add_node", tr("&Add a linked node"), "flow-node", {Qt::Key_A, Qt::Key_Insert}}, drawable,
        [this] { addNextNode(); });
    add(menu, {"flow_add_lone_node", tr("Add a node by itself"), {}, {Qt::SHIFT | Qt::Key_A}}, drawable,
        [this] {
            addNodeAt(m_session,
                      FreePlaces{m_session.drawn(), m_view.placeInHand()}.take(m_view.placeInHand()));
        });
    add(
        menu, {"flow_link", tr("&Link nodes"), "flow-link", {Qt::Key_K}},
        [this] { return canDraw() && !nodes().empty(); },
        [this] {
            if (nodes().size() == 1) {
                m_view.startLinking(nodes().front());
            } else {
                linkInTurn(m_session, nodes());
            }
        });
    add(menu, {"flow_tidy", tr("&Tidy up"), "wand", {Qt::Key_T}}, drawable, [this] { m_session.tidy(); });
    add(menu, {"flow_fit", tr("Fit the flow"), "fit", {Qt::Key_F}}, drawable, [this] { m_view.fit(); });
}

void FlowCommands::addPartCommands(QMenu& menu)
{
    const Applies oneNode = [this] { return canDraw() && nodes().size() == 1; };
    const auto giving = [this](const QString& title, bool FlowNode::* role) {
        return [this, title, role] {
            m_session.change(title, [&](Flow& flow) { giveRole(flow, nodes().front(), role); });
        };
    };
    add(menu, {"flow_rename_node", tr("&Rename the node"), {}, {Qt::Key_F2}}, oneNode,
        [this] { m_view.startRenaming(nodes().front()); });
    add(menu, {"flow_make_start", tr("Make it the start"), {}, {Qt::Key_S}}, oneNode,
        giving(tr("Change the start"), &FlowNode::isStart));
    add(menu, {"flow_make_exit", tr("Make it the exit"), {}, {Qt::Key_E}}, oneNode,
        giving(tr("Change the exit"), &FlowNode::isExit));
    add(
        menu, {"flow_reverse", tr("Re&verse the link"), "mirror-x", {Qt::Key_R}},
        [this] { return !links().empty(); },
        [this] {
            m_session.change(tr("Reverse a link"), [this](Flow& flow) {
                std::ranges::for_each(links(), [&flow](int link) { reverseLink(flow.links[link]); });
            });
        });
}

void FlowCommands::addClipboardCommands(QMenu& menu)
{
    const Applies hasSelection = [this] { return canDraw() && !m_session.selection().empty(); };
    add(menu, {"flow_cut", tr("Cu&t"), {}, {QKeySequence::Cut}}, hasSelection, [this] {
        copySelection(m_session);
        removeSelection(m_session);
    });
    add(menu, {"flow_copy", tr("&Copy"), "copy", {QKeySequence::Copy}}, hasSelection,
        [this] { copySelection(m_session); });
    add(
        menu, {"flow_paste", tr("&Paste"), {}, {QKeySequence::Paste}}, [this] { return canDraw(); },
        [this] { pasteNear(m_session, m_view.placeInHand()); });
    add(menu, {"flow_duplicate", tr("D&uplicate"), "duplicate", {Qt::CTRL | Qt::Key_D}}, hasSelection,
        [this] { duplicateSelection(m_session); });
    add(menu, {"flow_delete", tr("&Delete"), "delete", {Qt::Key_Delete, Qt::Key_Backspace}}, hasSelection,
        [this] { removeSelection(m_session); });
}

void FlowCommands::addSelectionCommands(QMenu& menu)
{
    const Applies drawable = [this] { return canDraw(); };
    add(menu, {"flow_select_all", tr("Select &all nodes"), {}, {QKeySequence::SelectAll}}, drawable, [this] {
        std::vector<int> all(m_session.drawn().nodes.size());
        std::iota(all.begin(), all.end(), 0);
        m_session.select({.nodes = all});
    });
    add(menu, {"flow_next_node", tr("&Next node"), {}, {Qt::SHIFT | Qt::Key_PageDown}}, drawable,
        [this] { m_view.stepThroughNodes(1); });
    add(menu, {"flow_previous_node", tr("&Previous node"), {}, {Qt::SHIFT | Qt::Key_PageUp}}, drawable,
        [this] { m_view.stepThroughNodes(-1); });
    add(menu, {"flow_next_link", tr("Next &link of the node"), {}, {Qt::Key_Period}}, drawable,
        [this] { m_view.stepThroughLinks(1); });
    add(menu, {"flow_previous_link", tr("Previous link of the node"), {}, {Qt::Key_Comma}}, drawable,
        [this] { m_view.stepThroughLinks(-1); });
}

void FlowCommands::addNextNode()
{
    if (!nodes().empty()) {
        addLinkedNode(m_session, nodes().back());
    } else if (links().size() == 1 && m_view.shapes().curves()[links().front()]) {
        const QPoint middle =
            m_view.shapes().curves()[links().front()].value_or(LinkCurve{}).at(0.5).toPoint();
        splitLinkAt(m_session, links().front(), {middle.x(), middle.y()});
    } else {
        (*this)["flow_add_lone_node"]->trigger();
    }
}

void FlowCommands::removeFlow()
{
    Document& document = m_session.document();
    const std::string name = m_session.drawn().name;
    if (const QString users = usersOfFlow(document.project(), name); !users.isEmpty()) {
        QMessageBox question{QMessageBox::Warning, tr("Delete the flow"),
                             tr("The flow %1 is used by %2, which will make no level until given another.")
                                 .arg(qt(name), users),
                             QMessageBox::Cancel, m_view.window()};
        question.setTextFormat(Qt::PlainText);
        const QPushButton* confirm = question.addButton(tr("Delete"), QMessageBox::DestructiveRole);
        question.exec();
        if (question.clickedButton() != confirm) {
            return;
        }
    }
    // Its users go on naming it, so that they fail by that name and take no other flow in silence.
    if (const auto* flow = document.project().find<Flow>(name)) {
        document.apply(tr("Delete the flow %1").arg(qt(name)), {EditOf<Flow>{*flow, std::nullopt}});
    }
}

void FlowCommands::popUp(QPoint onScreen, Point inDrawing)
{
    if (!canDraw()) {
        return;
    }
    auto* menu = new QMenu{&m_view};
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto offer = [&](const QStringList& ids) {
        for (const QString& id : ids) {
            if ((*this)[id]->isEnabled()) {
                menu->addAction((*this)[id]);
            }
        }
        menu->addSeparator();
    };
    if (m_session.selection().empty()) {
        menu->addAction(tr("Add a node here"), this, [this, inDrawing] { addNodeAt(m_session, inDrawing); });
        menu->addAction(tr("Paste here"), this, [this, inDrawing] { pasteNear(m_session, inDrawing); });
        menu->addSeparator();
        offer({"flow_select_all", "flow_tidy", "flow_fit"});
    } else if (nodes().empty()) {
        menu->addAction(tr("Split it with a node"), this, &FlowCommands::addNextNode)
            ->setEnabled(links().size() == 1);
        offer({"flow_reverse"});
        offer({"flow_cut", "flow_copy", "flow_duplicate", "flow_delete"});
    } else {
        offer({"flow_add_node", "flow_link", "flow_rename_node", "flow_make_start", "flow_make_exit",
               "flow_reverse"});
        offer({"flow_cut", "flow_copy", "flow_duplicate", "flow_delete"});
    }
    for (const std::string& inner :
         nodes().size() == 1 ? m_session.drawn().nodes[nodes().front()].flows : std::vector<std::string>{}) {
        menu->addAction(withoutMnemonic(tr("Open the flow %1").arg(qt(inner))), this,
                        [this, inner] { m_session.open(inner); })
            ->setEnabled(m_session.document().project().find<Flow>(inner) != nullptr);
    }
    menu->popup(onScreen);
}

} // namespace mattock
