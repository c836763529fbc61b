#pragma once

#include "widgets/common/document/document.h"

#include <QMainWindow>

namespace mattock {

/// The list of undo steps, as a dock that all workspaces share. It also says what each undo and redo did.
class HistoryPanel : public QObject {
    Q_OBJECT

public:
    HistoryPanel(Document& document, QMainWindow& window);

    QDockWidget& dock() const { return *m_dock; }
    QAction* toggle() const { return m_toggle; }
    /// It makes way during play, and while the panels are hidden. Call this after the docks have been
    /// changed.
    void setAvailable(bool available);

Q_SIGNALS:
    void message(const QString& text);

private:
    void showIfWanted();
    void describeStep(int index);

    QUndoStack& m_history;
    QMainWindow& m_window;
    QDockWidget* m_dock;
    QAction* m_toggle;
    bool m_available = true;
    int m_index = 0;
    /// Whether the step in progress is an undo or a redo, rather than a new edit.
    bool m_retracing = false;
};

} // namespace mattock
