#include "app/window/history_panel.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/look.h"

#include <QStyledItemDelegate>
#include <QUndoView>

namespace mattock {

namespace {

/// Fades the steps that have been undone.
class StepDelegate : public QStyledItemDelegate {
public:
    StepDelegate(const QUndoStack& history, QObject* parent) : QStyledItemDelegate{parent}, m_history{history}
    {
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->decorationPosition = QStyleOptionViewItem::Right;
        if (index.row() > m_history.index()) {
            option->font.setItalic(true);
            option->palette.setColor(QPalette::Text, option->palette.color(QPalette::PlaceholderText));
        }
    }

private:
    const QUndoStack& m_history;
};

QWidget* makeStepList(QUndoStack& history)
{
    auto* list = named(new QUndoView{&history}, "history_steps", HistoryPanel::tr("Steps"));
    list->setEmptyLabel(HistoryPanel::tr("As opened"));
    list->setCleanIcon(icon("save"));
    list->setIconSize({14, 14});
    // Or every new step would have all the earlier ones measured again.
    list->setUniformItemSizes(true);
    list->setToolTip(
        HistoryPanel::tr("Click a step to go back or forward to it. The disk marks the one that is saved."));
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setItemDelegate(new StepDelegate{history, list});
    return list;
}

} // namespace

HistoryPanel::HistoryPanel(Document& document, QMainWindow& window)
    : m_history{document.history()},
      m_window{window},
      m_dock{makeDock("history", tr("History"), makeStepList(m_history))},
      m_toggle{makeToggle(&window, {"show_history", tr("&History"), "history", {Qt::CTRL | Qt::Key_H}},
                          [this] { showIfWanted(); })}
{
    window.addDockWidget(Qt::LeftDockWidgetArea, m_dock);
    m_dock->hide();
    connect(&document, &Document::changed, this,
            [this](const Patch&, bool fromHistory) { m_retracing = fromHistory; });
    connect(&m_history, &QUndoStack::indexChanged, this, &HistoryPanel::describeStep);
}

void HistoryPanel::setAvailable(bool available)
{
    m_available = available;
    showIfWanted();
}

void HistoryPanel::showIfWanted()
{
    const bool wanted = m_available && m_toggle->isChecked();
    if (wanted && m_dock->isHidden()) {
        // Last in its area, under the workspace's own docks.
        m_window.addDockWidget(m_window.dockWidgetArea(m_dock), m_dock);
        m_dock->show();
        m_window.resizeDocks({m_dock}, {m_window.height() / 4}, Qt::Vertical);
    }
    m_dock->setVisible(wanted);
}

void HistoryPanel::describeStep(int index)
{
    const int steps = index - std::exchange(m_index, index);
    if (!std::exchange(m_retracing, false)) {
        return;
    }
    if (std::abs(steps) > 1) {
        Q_EMIT message((steps < 0 ? tr("Undid %1 steps.") : tr("Redid %1 steps.")).arg(std::abs(steps)));
    } else {
        Q_EMIT message(steps < 0 ? tr("Undid: %1").arg(m_history.redoText())
                                 : tr("Redid: %1").arg(m_history.undoText()));
    }
}

} // namespace mattock
