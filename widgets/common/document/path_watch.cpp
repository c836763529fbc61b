#include "widgets/common/document/path_watch.h"

#include <QApplication>
#include <QFileInfo>
#include <QSet>

namespace mattock {

PathWatch::PathWatch(const QWidget* dialog) : m_dialog{dialog}
{
    constexpr int pauseMilliseconds = 300;
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMilliseconds);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(&m_pause, &QTimer::timeout, this, &PathWatch::settle);
}

void PathWatch::watch(QStringList paths)
{
    m_paths = std::move(paths);
    renew();
}

void PathWatch::renew()
{
    // Editors and git replace a file rather than write to it, which ends its watch; its folder then tells.
    QSet<QString> wanted;
    for (const QString& path : std::as_const(m_paths)) {
        const QFileInfo file{path};
        wanted.insert(path);
        wanted.insert(file.isDir() ? path : file.path());
    }
    for (const QString& path : m_watcher.files() + m_watcher.directories()) {
        if (!wanted.remove(path)) {
            m_watcher.removePath(path);
        }
    }
    for (const QString& path : std::as_const(wanted)) {
        if (QFileInfo::exists(path)) {
            m_watcher.addPath(path);
        }
    }
}

void PathWatch::settle()
{
    if (QApplication::mouseButtons() != Qt::NoButton || QApplication::activePopupWidget() != nullptr
        || QApplication::activeModalWidget() != m_dialog) {
        m_pause.start();
        return;
    }
    renew();
    Q_EMIT changed();
}

} // namespace mattock
