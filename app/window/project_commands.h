#pragma once

#include "widgets/common/recovery.h"

#include <QWidget>

namespace mattock {

/// New, open, save, import and recover: the questions that they ask, and how they report what went wrong.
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

    void startNew(bool empty);
    void chooseProject();
    void chooseImport();
    /// A project is opened; anything else is imported.
    void acceptDrop(const QStringList& paths);
    /// False if nothing was saved.
    bool save();
    bool saveAs();
    /// Asks what to do with unsaved changes. False if the user would rather stay.
    bool mayLeave();

    /// Runs `work`, and shows any `Failure` under `heading`. False if there was one.
    bool attempt(const QString& heading, const std::function<void()>& work);

Q_SIGNALS:
    void imported(const QString& title, const std::vector<mattock::PiecePtr>& pieces);
    void message(const QString& text);

private:
    void importFiles(const QStringList& paths);
    void remember();

    Document& m_document;
    QWidget& m_window;
    Recovery m_recovery;
};

} // namespace mattock
