#include "app/window/dock_keeper.h"

#include <QApplication>
#include <QSettings>

namespace mattock {

namespace {

using Panels = std::vector<Workspace::Panel>;

QString keyOf(const QString& set)
{
    return "docks/" + set;
}

QWidget* firstFocusableIn(const QDockWidget& dock)
{
    const QList<QWidget*> widgets = dock.widget()->findChildren<QWidget*>() << dock.widget();
    const auto takesFocus = [](const QWidget* widget) {
        return widget->isVisible() && widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) != 0;
    };
    const auto found = std::ranges::find_if(widgets, takesFocus);
    return found == widgets.end() ? nullptr : *found;
}

} // namespace

void DockKeeper::add(const QString& set, const std::vector<Workspace::Panel>& panels)
{
    m_sets[set] = panels;
    for (const Workspace::Panel& panel : panels) {
        m_window.addDockWidget(panel.area, panel.dock);
        panel.dock->hide();
    }
}

void DockKeeper::show(const QString& set)
{
    if (set == m_shown) {
        return;
    }
    store();
    m_shown = set;
    const auto showOnlyOwn = [this] {
        // The others go first: with two sets up at once, the window would grow to hold both.
        for (const bool own : {false, true}) {
            for (const auto& [name, panels] : m_sets) {
                for (const Workspace::Panel& panel : (name == m_shown) == own ? panels : Panels{}) {
                    panel.dock->setVisible(own);
                }
            }
        }
    };
    showOnlyOwn();
    if (set.isEmpty()) {
        return;
    }
    if (m_window.restoreState(QSettings{}.value(keyOf(set)).toByteArray())) {
        showOnlyOwn();
    } else {
        arrangeAfresh(m_sets.at(set));
    }
}

void DockKeeper::arrangeAfresh(const std::vector<Workspace::Panel>& panels)
{
    QList<QDockWidget*> docks;
    QList<int> widths;
    QList<int> heights;
    for (const Workspace::Panel& panel : panels) {
        m_window.addDockWidget(panel.area, panel.dock);
        docks.append(panel.dock);
        widths.append(panel.size.width());
        // Sizes are given for the smallest window, and grow with it.
        heights.append(panel.size.height() * std::max(720, m_window.height()) / 720);
    }
    m_window.addDockWidget(panels.front().area, &m_shared);
    m_shared.hide();
    m_window.resizeDocks(docks, widths, Qt::Horizontal);
    m_window.resizeDocks(docks, heights, Qt::Vertical);
}

void DockKeeper::reset()
{
    const QString set = std::exchange(m_shown, {});
    QSettings{}.remove("docks");
    show(set);
}

void DockKeeper::store()
{
    if (!m_shown.isEmpty() && m_window.isVisible()) {
        QSettings{}.setValue(keyOf(m_shown), m_window.saveState());
    }
}

void DockKeeper::focusNext(QWidget& canvas) const
{
    const Panels panels = m_shown.isEmpty() ? Panels{} : m_sets.at(m_shown);
    auto panel = std::ranges::find_if(panels, [](const Workspace::Panel& each) {
        return each.dock->isAncestorOf(QApplication::focusWidget());
    });
    for (panel = panel == panels.end() ? panels.begin() : panel + 1; panel != panels.end(); ++panel) {
        if (QWidget* widget = firstFocusableIn(*panel->dock)) {
            widget->setFocus(Qt::TabFocusReason);
            return;
        }
    }
    canvas.setFocus(Qt::TabFocusReason);
}

} // namespace mattock
