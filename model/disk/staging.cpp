#include "model/disk/staging.h"

#include "model/files/json/json_reader.h"
#include "model/files/json/json_writer.h"
#include "model/grid/rng.h"

#include <filesystem>

namespace mattock {

namespace {

constexpr std::string_view journalFormat = "mattock-journal";

/// The file that a link leads to is the one to replace, so that the link stays.
QString behindLinks(const QString& path)
{
    const QFileInfo file{path};
    return file.isSymLink() && file.exists() ? file.canonicalFilePath() : path;
}

QString waitingPlaceOf(const QString& target)
{
    const QFileInfo file{target};
    return file.dir().filePath(".mattock-save-"
                               + QString::number(hashText(file.fileName().toStdString()), 16));
}

std::error_code renameOver(const QString& from, const QString& to)
{
    std::error_code error;
    std::filesystem::rename(QFile{from}.filesystemFileName(), QFile{to}.filesystemFileName(), error);
    return error;
}

void moveIntoPlace(const QString& target)
{
    const QString waiting = waitingPlaceOf(target);
    if (const auto error = QFile::exists(waiting) ? renameOver(waiting, target) : std::error_code{}) {
        throw Failure::inFile(target.toStdString(), "cannot be replaced: " + lowered(error.message()));
    }
}

} // namespace

Staging::Staging(const QString& folder)
    : m_root{folder}, m_staged{m_root.filePath(".mattock-save")}, m_lock{m_root.filePath(".mattock-lock")}
{
}

bool Staging::isLeftOver() const
{
    return QFile::exists(journalPath()) || (m_staged.exists() && QFileInfo{m_root.path()}.isWritable());
}

void Staging::lock()
{
    constexpr int patienceInMilliseconds = 10'000;
    m_lock.setStaleLockTime(staleLockMilliseconds);
    if (!m_lock.tryLock(patienceInMilliseconds)) {
        const char* const cause = QFileInfo{m_root.path()}.isWritable() ? "the disk may be full"
                                                                        : "its folder is read-only or gone";
        throw Failure::inFile(m_root.path().toStdString(),
                              m_lock.error() == QLockFile::LockFailedError
                                  ? "another Mattock is saving this project; try again"
                                  : std::string{"the project cannot be written: "} + cause);
    }
}

void Staging::commit(const std::vector<const FileSet::value_type*>& written,
                     const std::vector<std::string>& removed)
{
    QStringList made;
    QStringList targets;
    try {
        prepareFolder(m_staged.path(), made);
        JsonList paths;
        for (int index = 0; const auto* file : written) {
            prepareFolder(QFileInfo{inRoot(file->first)}.path(), made);
            writeFile(m_staged.filePath(QString::number(index++)), file->second);
            paths.add(file->first);
            targets += behindLinks(inRoot(file->first));
        }
        for (const std::string& path : removed) {
            if (const QFileInfo file{inRoot(path)}; file.exists()) {
                prepareFolder(file.path(), made);
            }
        }
        writeFile(journalPath(), JsonObject::document(journalFormat)
                                     .add("write", paths.block())
                                     .add("remove", JsonList::of(removed).block())
                                     .file());
        // Nothing has been replaced yet, so a device that proves full can still call the save off.
        bringBesideTargets(targets);
    } catch (const Failure& failure) {
        QFile::remove(journalPath());
        for (const QString& target : targets) {
            QFile::remove(waitingPlaceOf(target));
        }
        m_staged.removeRecursively();
        for (const QString& folder : made) {
            QDir{}.rmdir(folder);
        }
        throw Failure::inFile(m_root.path().toStdString(), "the project " + failure.problem().message);
    }
}

void Staging::settle()
{
    if (QFile::exists(journalPath())) {
        const JsonNode journal = readJsonFile(journalPath());
        journal.expectFormat(journalFormat);
        QStringList targets;
        for (const JsonNode& path : journal["write"].items()) {
            targets += behindLinks(checked(path));
        }
        bringBesideTargets(targets);
        std::ranges::for_each(targets, moveIntoPlace);
        for (const JsonNode& path : journal["remove"].items()) {
            const QString removed = checked(path);
            QFile::remove(removed);
            // A theme's folder goes with its last file.
            if (path.text().starts_with("themes/")) {
                m_root.rmdir(QFileInfo{removed}.absolutePath());
            }
        }
    }
    m_staged.removeRecursively();
}

void Staging::bringBesideTargets(const QStringList& targets) const
{
    for (int index = 0; const QString& target : targets) {
        // `QFile::rename` copies between devices too, but does not notice a full disk.
        if (const QString staged = m_staged.filePath(QString::number(index++));
            QFile::exists(staged) && renameOver(staged, waitingPlaceOf(target))) {
            writeFile(waitingPlaceOf(target), readFile(staged));
            QFile::remove(staged);
        }
    }
}

/// A journal may have come with someone else's project, so it is not trusted to stay inside.
QString Staging::checked(const JsonNode& node) const
{
    const QString path = QDir::cleanPath(QString::fromStdString(node.name()));
    if (QDir::isAbsolutePath(path) || path.startsWith('.')) {
        node.reject("a path inside the project");
    }
    return m_root.filePath(path);
}

/// Makes sure that files can be moved into a folder, since after the commit there is no way back. Folders
/// that it makes are added to `made`, innermost first.
void Staging::prepareFolder(const QString& path, QStringList& made) const
{
    if (const QFileInfo folder{path}; !folder.isDir()) {
        prepareFolder(folder.path(), made);
        makeFolder(path);
        made.prepend(path);
    } else if (!folder.isWritable()) {
        throw Failure{"bad-file", "cannot be written: the folder " + path.toStdString() + " is read-only"};
    }
}

} // namespace mattock
