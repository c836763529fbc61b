#include "model/formats/storage/project_folder.h"

#include "model/formats/limit_checks.h"
#include "model/formats/storage/staging.h"
#include "model/problem.h"
#include "model/text.h"

#include <QDir>
#include <QDirIterator>

namespace mattock {

namespace {

/// All that a project's folders hold. They are counted and weighed before any is read.
QStringList filesOfParts(const QString& folder)
{
    QStringList paths;
    std::uint64_t bytes = 0;
    std::size_t pieces = 0;
    for (const char* part : projectParts) {
        QDirIterator found{
            QDir{folder}.filePath(part), {"*.json", "*.png"}, QDir::Files, QDirIterator::Subdirectories};
        while (found.hasNext()) {
            paths.append(found.next());
            bytes += found.fileInfo().size();
            pieces += part == std::string_view{"pieces"} && found.fileName().endsWith(".json") ? 1 : 0;
            checkUnpackedSize(bytes, folder.toStdString());
            checkPieceCount(pieces, folder.toStdString());
        }
    }
    return paths;
}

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
    const std::string projectFile{projectFileName};
    if (!root.exists(QString::fromStdString(projectFile))) {
        throw Failure::inFile(
            folder.toStdString(),
            QFileInfo::exists(folder)
                ? "this is not a project: it has no mattock.json; make one with 'mattock new'"
                : "there is no such folder; make a project with 'mattock new'");
    }
    FileSet files{{projectFile, readFile(root.filePath(QString::fromStdString(projectFile)))}};
    for (const QString& path : filesOfParts(folder)) {
        files.emplace(root.relativeFilePath(root.isRelative() ? QFileInfo{path}.absoluteFilePath() : path)
                          .toStdString(),
                      readFile(path));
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
    // Hidden entries do not count, so that a fresh git repository is welcome.
    if (existed && (!root.exists() || !root.isEmpty())) {
        throw Failure::inFile(folder.toStdString(),
                              "there is something here already; choose a new or empty folder");
    }
    makeFolder(folder);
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
