#include "model/disk/output_guard.h"

#include "model/disk/project_folder.h"
#include "model/files/json/json_reader.h"

#include <QDir>

#include <fmt/core.h>

#include <filesystem>
#include <set>

namespace mattock {

namespace {

using Path = std::filesystem::path;

bool isSameFile(const QString& one, const QString& other)
{
    std::error_code missing;
    return std::filesystem::equivalent(QFile{one}.filesystemFileName(), QFile{other}.filesystemFileName(),
                                       missing);
}

/// The folders that hold `file`, at any remove, both as its path is spelled and once links are followed.
std::set<Path> foldersAbove(const QFileInfo& file)
{
    std::error_code unresolved;
    std::set<Path> folders;
    for (Path path :
         {file.filesystemAbsoluteFilePath(), file.filesystemCanonicalFilePath(),
          std::filesystem::weakly_canonical(QFile{file.filePath()}.filesystemFileName(), unresolved)}) {
        while (path.has_relative_path()) {
            path = path.parent_path();
            folders.insert(path);
        }
    }
    return folders;
}

bool isSheetOf(const QFileInfo& themeFile, const QFileInfo& picture)
{
    try {
        const JsonNode theme = readJsonFile(themeFile.filePath());
        return std::ranges::any_of(
            std::array{theme, theme.find("own").value_or(theme)}, [&](const JsonNode& owner) {
                return isSameFile(themeFile.dir().filePath(QString::fromStdString(owner["sheet"].text())),
                                  picture.filePath());
            });
    } catch (const Failure&) {
        // A damaged theme will want its pictures once it is mended.
        return isSameFile(themeFile.path(), QFileInfo{picture.canonicalFilePath()}.path());
    }
}

bool isJsonFile(const QFileInfo& file)
{
    return file.fileName().endsWith(".json", Qt::CaseInsensitive);
}

bool belongsTo(const QDir& project, const QFileInfo& target, const std::set<Path>& above)
{
    const QString themes = project.filePath("themes/");
    const auto claims = [&](const QFileInfo& entry) {
        if (entry.isDir()) {
            return isJsonFile(target) && above.contains(entry.filesystemCanonicalFilePath());
        }
        return target.exists() && isJsonFile(entry)
               && (isSameFile(entry.filePath(), target.filePath())
                   || (entry.filePath().startsWith(themes) && isSheetOf(entry, target)));
    };
    const QFileInfo projectFile{project.filePath(QString::fromUtf8(projectFileName))};
    return projectFile.exists()
           && (claims(projectFile) || std::ranges::any_of(entriesOfParts(project.path()), claims));
}

/// The folder of the project that `target` is or would be a file of: the one in use, or any above it.
std::optional<std::string> ownerOf(const QFileInfo& target, const QString& projectInUse)
{
    const std::set<Path> above = foldersAbove(target);
    std::vector<QDir> projects{above.begin(), above.end()};
    if (!projectInUse.isEmpty()) {
        projects.emplace_back(projectInUse);
    }
    for (const QDir& project : projects) {
        if (belongsTo(project, target, above)) {
            return QDir::toNativeSeparators(project.path()).toStdString();
        }
    }
    return std::nullopt;
}

} // namespace

void requireFreeForOutput(const QString& path, const Inputs& inputs)
{
    const QFileInfo target{path};
    // A device or a pipe is written through, and loses nothing.
    if (target.exists() && !target.isFile()) {
        return;
    }
    const auto refuse = [&path](const std::string& why) {
        throw Failure::inFile(path.toStdString(), why + "; choose another file");
    };
    if (std::ranges::any_of(inputs.files,
                            [&path](const QString& input) { return isSameFile(input, path); })) {
        refuse("this file is an input, and would be lost");
    }
    if (const auto owner = ownerOf(target, inputs.project)) {
        refuse(target.exists()
                   ? fmt::format("this file belongs to the project in {}, and would be lost", *owner)
                   : fmt::format("the project in {} would take this for a file of its own", *owner));
    }
}

void requireOutsideProjects(const QString& folder)
{
    const QFileInfo projectFile{QDir{folder}.filePath(QString::fromUtf8(projectFileName))};
    // A folder that is a project already is refused for not being empty.
    if (const auto owner = projectFile.exists() ? std::nullopt : ownerOf(projectFile, {})) {
        throw Failure::inFile(
            folder.toStdString(),
            fmt::format("the project in {} would take its files for its own; choose another folder", *owner));
    }
}

} // namespace mattock
