#include "widgets/generate/passes/passes_panel.h"

#include "generators/editing/pass_edits.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/strings.h"
#include "widgets/generate/passes/pass_rows.h"
#include "widgets/generate/passes/scope_form.h"

namespace mattock {

PassesPanel::PassesPanel(PassStack& stack, PassPreviews& previews, ScopeLayer& layer, QMenu& menu)
    : QSplitter{Qt::Vertical},
      m_stack{stack},
      m_commands{new PassCommands{stack, previews, menu, *this}},
      m_header{new QWidget},
      m_name{new TextField{"pass_name", tr("The pass's name")}},
      m_summary{named(makeHint(), "pass_summary", {})},
      m_parameters{new ParameterForm{ParameterForm::Subject::Pass}}
{
    m_name->setToolTip(plainTip(tr("Later passes call the part that it makes by this name")));
    layOut(m_header, {8, 6, 6, 0},
           makeRow({{m_name, 1},
                    makeButton(m_commands->stopping()),
                    makeButton(m_commands->rerolling()),
                    makeButton(m_commands->duplicating()),
                    makeButton(m_commands->deleting())},
                   2));
    QWidget* details = layOut(
        new QWidget, {8, 2, 8, 8},
        makeColumn({m_summary, new ScopeForm{stack, previews, layer, menu}, m_parameters, emptySpace}, 6));
    addWidget(makeRows(previews, menu));
    addWidget(layOut(new QWidget, {}, makeColumn({m_header, {inScrollArea(details), 1}}, 2)));
    setChildrenCollapsible(false);
    setHandleWidth(1);
    setStyleSheet("QSplitter::handle { background: palette(mid); }");
    setSizes({505, 495});

    m_parameters->setParts([&stack] { return partsBefore(stack.passes(), stack.chosen()); });
    connect(m_parameters, &ParameterForm::edited, this,
            [this](const std::string& name, const FieldValues& changes) {
                m_stack.setValues(tr("Change %1").arg(labelFor(name).toLower()), changes,
                                  PassStack::Undo::Merged);
            });
    connect(m_parameters, &ParameterForm::finished, &stack, &PassStack::endGesture);
    connect(m_name, &TextField::edited, this, [this](const QString& name) {
        if (m_stack.entry() != nullptr) {
            m_stack.rename(name);
        }
        display();
    });
    connect(m_commands, &PassCommands::renameWanted, m_name, [this] {
        m_name->setFocus();
        m_name->selectAll();
    });
    connect(&stack, &PassStack::changed, this, &PassesPanel::display);
}

QWidget* PassesPanel::makeRows(const PassPreviews& previews, QMenu& menu)
{
    auto* rows = new PassRows{m_stack, previews};
    rows->addAction(m_commands->deleting());
    rows->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(rows, &QWidget::customContextMenuRequested, &menu,
            [rows, &menu](QPoint at) { menu.popup(rows->viewport()->mapToGlobal(at)); });
    return rows;
}

void PassesPanel::display()
{
    const ListedPass* entry = m_stack.entry();
    const Pass* pass = m_stack.pass();
    m_header->setVisible(entry != nullptr);
    m_name->display(entry != nullptr ? qt(entry->label()) : QString{});
    if (pass != nullptr) {
        m_summary->setText(QStringLiteral("%1: %2.").arg(qt(pass->id), qt(pass->summary)));
    } else {
        m_summary->setText(entry != nullptr
                               ? tr("This Mattock has no pass %1.").arg(qt(entry->pass))
                               : tr("The passes that you add are listed here. Start with a layout."));
    }
    m_parameters->display(pass != nullptr ? pass->parameters : Parameters{},
                          m_stack.session().document().project(),
                          pass != nullptr ? entry->values : FieldValues{});
}

} // namespace mattock
