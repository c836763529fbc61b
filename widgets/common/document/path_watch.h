#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace mattock {

/// Says when files or folders have changed, once they have been still for a moment and the user is not in the
/// middle of a drag, a menu or another window's dialog.
class PathWatch : public QObject {
    Q_OBJECT

public:
    /// It speaks while `dialog` is open, if that is given, and otherwise only while no dialog is.
    explicit PathWatch(const QWidget* dialog = nullptr);

    /// In place of the paths so far. A file that is replaced stays watched.
    void watch(QStringList paths);

Q_SIGNALS:
    void changed();

private:
    void renew();
    void settle();

    const QWidget* m_dialog;
    QStringList m_paths;
    QFileSystemWatcher m_watcher;
    QTimer m_pause;
};

} // namespace mattock
