#include "widgets/common/controls/command_palette.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace mattock {

namespace {

/// Writes each command's key at the right of its row.
class KeyDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        painter->setPen(option.palette.color(QPalette::PlaceholderText));
        painter->drawText(option.rect.adjusted(0, 0, -8, 0), Qt::AlignRight | Qt::AlignVCenter,
                          index.data(Qt::AccessibleDescriptionRole).toString());
    }
};

} // namespace

CommandPalette::CommandPalette(QMenuBar& menus)
    : QDialog{menus.window()},
      m_search{named(new QLineEdit, "command_search", tr("Find a command"))},
      m_list{named(new QListWidget, "commands", tr("Commands"))}
{
    setWindowTitle(tr("Commands"));
    resize(560, 400);
    m_list->setItemDelegate(new KeyDelegate{m_list});
    m_search->setPlaceholderText(tr("Type a few letters of a command"));
    m_list->setFocusPolicy(Qt::NoFocus);
    setLayout(makeColumn({m_search, m_list}));
    collect(menus.actions(), {});
    filter({});
    connect(m_search, &QLineEdit::textChanged, this, &CommandPalette::filter);
    connect(m_search, &QLineEdit::returnPressed, this, &CommandPalette::runCurrent);
    connect(m_list, &QListWidget::itemClicked, this, &CommandPalette::runCurrent);
}

void CommandPalette::collect(const QList<QAction*>& actions, const QString& path)
{
    for (QAction* action : actions) {
        if (action->isSeparator() || !action->isEnabled() || !action->isVisible()) {
            continue;
        }
        const QString name = path + action->iconText();
        if (action->menu() != nullptr) {
            collect(action->menu()->actions(), name + " › ");
            continue;
        }
        auto* row = new QListWidgetItem{name, m_list};
        row->setData(Qt::AccessibleDescriptionRole, action->shortcut().toString(QKeySequence::NativeText));
        m_actions.append(action);
    }
}

void CommandPalette::filter(const QString& typed)
{
    const QStringList parts = typed.split(' ', Qt::SkipEmptyParts);
    m_list->setCurrentRow(-1);
    for (int row = 0; row < m_list->count(); ++row) {
        const QString text = m_list->item(row)->text();
        const bool matches = std::ranges::all_of(
            parts, [&](const QString& part) { return text.contains(part, Qt::CaseInsensitive); });
        m_list->setRowHidden(row, !matches);
        if (matches && m_list->currentRow() < 0) {
            m_list->setCurrentRow(row);
        }
    }
}

void CommandPalette::runCurrent()
{
    if (m_list->currentRow() >= 0) {
        accept();
        QMetaObject::invokeMethod(m_actions[m_list->currentRow()], &QAction::trigger, Qt::QueuedConnection);
    }
}

void CommandPalette::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) {
        QDialog::keyPressEvent(event);
        return;
    }
    const int step = event->key() == Qt::Key_Up ? -1 : 1;
    for (int row = m_list->currentRow() + step; row >= 0 && row < m_list->count(); row += step) {
        if (!m_list->isRowHidden(row)) {
            m_list->setCurrentRow(row);
            return;
        }
    }
}

} // namespace mattock
