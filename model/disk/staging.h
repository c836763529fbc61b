#pragma once

#include "model/disk/files.h"

#include <QDir>
#include <QLockFile>

#include <vector>

namespace mattock {

class JsonNode;

/// After this long, a lock file that names no process of this machine counts as left over. One that is in use
/// is never taken away, since its holder also has the system's lock on it.
inline constexpr int staleLockMilliseconds = 1000;

/// Changes many files of a folder at once. Every new file is first staged under a number. Writing the
/// journal, which says where each belongs, is the one step that commits them; moving them can then be
/// repeated by whoever opens the folder next. A file goes to its place by way of a hidden one beside that,
/// since a folder may lie on another device, which no rename can reach. Errors are thrown as a `Failure`.
class Staging {
public:
    explicit Staging(const QString& folder);

    /// Whether `settle` has something to do. What was never committed can stay in a read-only folder.
    bool isLeftOver() const;
    /// Waits for any other saver, and keeps them out for as long as this lives.
    void lock();
    /// If it fails, the folder is as it was.
    void commit(const std::vector<const FileSet::value_type*>& written,
                const std::vector<std::string>& removed);
    /// Carries out a committed save, or drops one that never got that far.
    void settle();

    QString inRoot(const std::string& path) const { return m_root.filePath(QString::fromStdString(path)); }

private:
    QString journalPath() const { return m_staged.filePath("journal.json"); }
    QString checked(const JsonNode& node) const;
    void bringBesideTargets(const QStringList& targets) const;
    void prepareFolder(const QString& path, QStringList& made) const;

    QDir m_root;
    QDir m_staged;
    QLockFile m_lock;
};

} // namespace mattock
