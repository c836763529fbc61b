#include "model/formats/storage/project_folder.h"

#include "model/formats/json/json_reader.h"
#include "model/formats/json/json_writer.h"

#include <QDir>
#include <QDirIterator>
#include <QLockFile>

#include <filesystem>

namespace mattock {

namespace {

/// A save first stages every new file under a number. Writing the journal, which says where each belongs, is
/// the one step that commits it; moving the files can then be repeated by whoever opens the project next.
class Staging {
public:
    explicit Staging(const QString& folder)
        : m_root{folder}, m_staged{m_root.filePath(".mattock-save")}, m_lock{m_root.filePath(".mattock-lock")}
    {
    }

    bool isLeftOver() const { return m_staged.exists(); }

    void lock()
    {
        constexpr int patienceInMilliseconds = 10'000;
        m_lock.setStaleLockTime(0);
        if (!m_lock.tryLock(patienceInMilliseconds)) {
            throw Failure::inFile(m_root.path().toStdString(),
                                  m_lock.error() == QLockFile::LockFailedError
                                      ? "another Mattock is saving this project; try again"
                                      : "the folder cannot be written; it may be read-only or full");
        }
    }

    void commit(const std::vector<const FileSet::value_type*>& written,
                const std::vector<std::string>& removed)
    {
        JsonList paths;
        try {
            makeFolder(m_staged.path());
            for (int index = 0; const auto* file : written) {
                makeFolder(QFileInfo{inRoot(file->first)}.path());
                writeFile(m_staged.filePath(QString::number(index++)), file->second);
                paths.add(file->first);
            }
            writeFile(journalPath(), JsonObject::document("mattock-journal")
                                         .add("write", paths.block())
                                         .add("remove", JsonList::of(removed).block())
                                         .file());
        } catch (const Failure& failure) {
            m_staged.removeRecursively();
            throw Failure::inFile(m_root.path().toStdString(), "the project " + failure.problem().message);
        }
    }

    /// Carries out a committed save, or drops one that never got that far.
    void settle()
    {
        if (QFile::exists(journalPath())) {
            const JsonNode journal = JsonNode::parse(readFile(journalPath()), journalPath().toStdString());
            for (int index = 0; const JsonNode& path : journal["write"].items()) {
                moveIntoPlace(m_staged.filePath(QString::number(index++)), checked(path));
            }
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

    QString inRoot(const std::string& path) const { return m_root.filePath(QString::fromStdString(path)); }

private:
    QString journalPath() const { return m_staged.filePath("journal.json"); }

    /// A journal may have come with someone else's project, so it is not trusted to stay inside.
    QString checked(const JsonNode& node) const
    {
        const QString path = QDir::cleanPath(QString::fromStdString(node.name()));
        if (QDir::isAbsolutePath(path) || path.startsWith('.')) {
            node.reject("a path inside the project");
        }
        return m_root.filePath(path);
    }

    static void makeFolder(const QString& path)
    {
        if (!QDir{}.mkpath(path)) {
            throw Failure::inFile(path.toStdString(), "cannot be written: a folder in it cannot be made");
        }
    }

    static void moveIntoPlace(const QString& staged, const QString& target)
    {
        std::error_code error;
        if (QFile::exists(staged)) {
            std::filesystem::rename(QFile{staged}.filesystemFileName(), QFile{target}.filesystemFileName(),
                                    error);
        }
        if (error) {
            throw Failure::inFile(target.toStdString(), "cannot be replaced: " + lowered(error.message()));
        }
    }

    QDir m_root;
    QDir m_staged;
    QLockFile m_lock;
};

void requireUntouched(const QString& path, const FileSet& before, const std::string& name)
{
    const auto known = before.find(name);
    if (QFile::exists(path) && (known == before.end() || readFile(path) != known->second)) {
        throw Failure::inFile(path.toStdString(),
                              "the file has changed on disk since it was read, so nothing was "
                              "saved; save the project to another folder, or open it again");
    }
}

} // namespace

bool isJsonIn(std::string_view part, const std::string& path)
{
    return path.starts_with(std::string{part} + '/') && lowered(path).ends_with(".json");
}

std::string folderOf(const std::string& path)
{
    return path.substr(0, path.rfind('/') + 1);
}

FileSet readProjectFolder(const QString& folder)
{
    const QDir root{folder};
    if (Staging staging{folder}; staging.isLeftOver()) {
        staging.lock();
        staging.settle();
    }
    const std::string manifest{projectFileName};
    if (!root.exists(QString::fromStdString(manifest))) {
        throw Failure::inFile(
            folder.toStdString(),
            QFileInfo::exists(folder)
                ? "this is not a project: it has no mattock.json; make one with 'mattock new'"
                : "there is no such folder; make a project with 'mattock new'");
    }
    FileSet files{{manifest, readFile(root.filePath(QString::fromStdString(manifest)))}};
    for (const char* part : projectParts) {
        QDirIterator found{
            root.filePath(part), {"*.json", "*.png"}, QDir::Files, QDirIterator::Subdirectories};
        while (found.hasNext()) {
            const QString path = found.next();
            files.emplace(root.relativeFilePath(root.isRelative() ? QFileInfo{path}.absoluteFilePath() : path)
                              .toStdString(),
                          readFile(path));
        }
    }
    return files;
}

void saveProjectFolder(const QString& folder, const FileSet& before, const FileSet& after)
{
    std::vector<const FileSet::value_type*> written;
    std::vector<std::string> removed;
    for (const auto& file : after) {
        if (const auto old = before.find(file.first); old == before.end() || old->second != file.second) {
            written.push_back(&file);
        }
    }
    for (const auto& [path, bytes] : before) {
        if (!after.contains(path)) {
            removed.push_back(path);
        }
    }
    if (written.empty() && removed.empty()) {
        return;
    }
    Staging staging{folder};
    staging.lock();
    staging.settle();
    for (const auto* file : written) {
        requireUntouched(staging.inRoot(file->first), before, file->first);
    }
    for (const std::string& path : removed) {
        requireUntouched(staging.inRoot(path), before, path);
    }
    staging.commit(written, removed);
    staging.settle();
}

void createProjectFolder(const QString& folder, const FileSet& files)
{
    const QDir root{folder};
    const bool existed = QFileInfo::exists(folder);
    // Hidden entries do not count, so that a fresh git repository is welcome.
    if (existed && (!root.exists() || !root.isEmpty())) {
        throw Failure::inFile(folder.toStdString(),
                              "there is something here already; choose a new or empty folder");
    }
    if (folder.isEmpty() || !QDir{}.mkpath(folder)) {
        throw Failure::inFile(folder.toStdString(), "the folder cannot be made");
    }
    try {
        saveProjectFolder(folder, {}, files);
    } catch (const Failure&) {
        if (!existed) {
            QDir{folder}.removeRecursively();
        }
        throw;
    }
}

} // namespace mattock
