#pragma once

#include "app/window/disk_changes.h"
#include "widgets/common/document/recovery.h"

namespace mattock {

/// New, open, save, reload and recover: the questions that they ask, and how they report what went wrong.
/// The window's title says which project is open, and whether it is saved.
class ProjectCommands : public QObject {
    Q_OBJECT

public:
    ProjectCommands(Document& document, QWidget& window);

    /// Opens a project's folder or its `mattock.json`, or imports a map file. Throws a `Failure`.
    void openPath(const QString& path);
    /// Stays with the starter project if the last one is gone.
    void reopenLast();

    /// Asks whether to bring back the unsaved changes of a window that crashed, if there are any.
    void offerRecovery();

    void startNew(const std::function<StoredProject()>& load);
    void chooseProject();

    /// A project is opened; anything else is imported.
    void acceptDrop(const QStringList& paths);
    /// False if nothing was saved.
    bool save();
    bool saveAs();
    /// Asks what to do with unsaved changes. False if the user would rather stay.
    bool mayLeave();

Q_SIGNALS:
    /// Files that are no project were opened or dropped.
    void importWanted(const QStringList& paths);
    void message(const QString& text);

private:
    /// Asks about unsaved changes first.
    void leaveFor(const QString& folder);
    void remember();
    void showTitle();

    Document& m_document;
    QWidget& m_window;
    Recovery m_recovery;
    DiskChanges m_disk;
};

} // namespace mattock
