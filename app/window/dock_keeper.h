#pragma once

#include "widgets/workspace/workspace.h"

#include <QMainWindow>

namespace mattock {

/// Shows one set of docks at a time, and remembers each set's own arrangement, also between starts.
class DockKeeper {
public:
    /// `shared` belongs to no set. It starts out below the first dock of each.
    DockKeeper(QMainWindow& window, QDockWidget& shared) : m_window{window}, m_shared{shared} {}

    void add(const QString& set, const std::vector<Workspace::Panel>& panels);
    /// An empty name hides them all.
    void show(const QString& set);
    /// Forgets where the user put things.
    void reset();
    void store();
    /// Moves the focus on: through the shown docks, and then back to `canvas`.
    void focusNext(QWidget& canvas) const;

private:
    void arrangeAfresh(const std::vector<Workspace::Panel>& panels);

    QMainWindow& m_window;
    QDockWidget& m_shared;
    std::map<QString, std::vector<Workspace::Panel>> m_sets;
    QString m_shown;
};

} // namespace mattock
