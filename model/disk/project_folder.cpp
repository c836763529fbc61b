#include "model/disk/project_folder.h"

#include "model/collections.h"
#include "model/disk/kit_recognition.h"
#include "model/disk/staging.h"
#include "model/disk/text_decoding.h"
#include "model/files/json/limit_checks.h"
#include "model/problems/problem.h"

#include <QDir>
#include <QDirIterator>

namespace mattock {

namespace {

std::string pathWithin(const QString& folder, const QFileInfo& entry)
{
    return QDir{folder}.relativeFilePath(entry.absoluteFilePath()).toStdString();
}

/// They are counted and weighed before any is read.
QFileInfoList filesOfParts(const QString& folder)
{
    QFileInfoList files = entriesOfParts(folder);
    files.removeIf(std::not_fn(isReadWithProject));
    std::uint64_t bytes = 0;
    std::size_t pieces = 0;
    for (const QFileInfo& file : files) {
        bytes += file.size();
        pieces += isJsonIn("pieces", pathWithin(folder, file)) ? 1 : 0;
    }
    checkUnpackedSize(bytes, folder.toStdString());
    checkPieceCount(pieces, folder.toStdString());
    return files;
}

/// Hidden entries do not count, so that a fresh git repository is welcome. Nor do a project's own folders
/// while they hold no file, which is how a first save that was cut off leaves them.
bool isVacant(const QDir& folder)
{
    return folder.exists()
           && std::ranges::all_of(
               folder.entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot),
               [](const QFileInfo& entry) { return contains(projectParts, entry.fileName().toStdString()); })
           && std::ranges::all_of(entriesOfParts(folder.path()), &QFileInfo::isDir);
}

/// True if there was one.
bool settleLeftOverSave(const QString& folder)
{
    Staging staging{folder};
    if (!staging.isLeftOver()) {
        return false;
    }
    staging.lock();
    staging.settle();
    return true;
}

/// Line ends are left as they are, since a copy of the project is written from this.
std::string readProjectFile(const QString& path)
{
    return path.endsWith(".json", Qt::CaseInsensitive) ? asUtf8(readFile(path)) : readFile(path);
}

void requireUntouched(const QString& path, const FileSet& before, const std::string& name)
{
    const auto known = before.find(name);
    if (QFile::exists(path) && (known == before.end() || readProjectFile(path) != known->second)) {
        throw Failure::inFile(path.toStdString(),
                              "the file has changed on disk since it was read, so nothing was "
                              "saved; save the project to another folder, or open it again");
    }
}

} // namespace

QFileInfoList entriesOfParts(const QString& folder)
{
    QFileInfoList entries;
    for (const char* name : projectParts) {
        const QFileInfo part{QDir{folder}.filePath(name)};
        if (part.exists() || part.isSymLink()) {
            entries.append(part);
        }
        QDirIterator found{part.filePath(), QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot,
                           QDirIterator::Subdirectories | QDirIterator::FollowSymlinks};
        while (found.hasNext()) {
            entries.append(found.nextFileInfo());
        }
    }
    return entries;
}

bool isReadWithProject(const QFileInfo& entry)
{
    return entry.isFile() && QStringList{"json", "png"}.contains(entry.suffix(), Qt::CaseInsensitive);
}

FileSet readProjectFolder(const QString& folder)
{
    if (isKitFile(folder)) {
        throw Failure::inFile(folder.toStdString(), std::string{kitIsForGames});
    }
    const QDir root{folder};
    settleLeftOverSave(folder);
    const std::string projectFile{projectFileName};
    if (!root.exists(QString::fromStdString(projectFile))) {
        throw Failure::inFile(
            folder.toStdString(),
            QFileInfo::exists(folder)
                ? "this is not a project: it has no mattock.json; make one with 'mattock new'"
                : "there is no such folder; make a project with 'mattock new'");
    }
    FileSet files{{projectFile, readProjectFile(root.filePath(QString::fromStdString(projectFile)))}};
    for (const QFileInfo& file : filesOfParts(folder)) {
        files.emplace(pathWithin(folder, file), readProjectFile(file.filePath()));
    }
    return files;
}

void saveProjectFolder(const QString& folder, const FileSet& before, const FileSet& after)
{
    std::vector<const FileSet::value_type*> written;
    std::vector<std::string> removed;
    for (const auto& file : after) {
        if (const auto old = before.find(file.first); old == before.end() || old->second != file.second) {
            // It could not be read back.
            checkFileSize(file.second.size(), file.first);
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
    // An earlier try may have been cut off once it had committed just these files.
    if (settleLeftOverSave(folder) && QFile::exists(root.filePath(QString::fromUtf8(projectFileName)))
        && readProjectFolder(folder) == files) {
        return;
    }
    if (existed && !isVacant(root)) {
        throw Failure::inFile(folder.toStdString(),
                              "there is something here already; choose a new or empty folder");
    }
    makeFolder(folder);
    try {
        saveProjectFolder(folder, {}, files);
    } catch (const Failure&) {
        if (!existed) {
            QDir{}.rmdir(folder);
        }
        throw;
    }
}

} // namespace mattock
