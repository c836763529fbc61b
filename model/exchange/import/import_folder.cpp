#include "model/exchange/import/import_folder.h"

#include "model/collections.h"
#include "model/disk/files.h"
#include "model/exchange/import/recognition.h"
#include "model/exchange/tiled/tiled_type_files.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace mattock {

namespace {

/// By name, but for hidden folders and the copies that LDtk keeps.
QStringList filesUnder(const QDir& folder, const QStringList& patterns)
{
    QStringList files;
    for (QDirIterator each{folder.path(), patterns, QDir::Files,
                           QDirIterator::Subdirectories | QDirIterator::FollowSymlinks};
         each.hasNext();) {
        if (const QString path = each.next(); !('/' + folder.relativeFilePath(path)).contains("/backups/")) {
            files += path;
        }
    }
    files.sort();
    return files;
}

bool isAboutTheFolder(const QString& path)
{
    static const QRegularExpression usualName{R"(/(?:read[-_ ]?me|licen[cs]e|copying|credits)\.\w+$)",
                                              QRegularExpression::CaseInsensitiveOption};
    return path.contains(usualName);
}

} // namespace

QStringList mapFilesIn(const MapSource& folder)
{
    const QDir top{QString::fromStdString(folder.file)};
    const QStringList edited = filesUnder(top, {"*.tmx", "*.tmj", "*.ldtk"});
    QStringList files = edited;
    QStringList skipped;
    for (const QString& path : filesUnder(top, {"*.json", "*.uvtt", "*.dd2vtt", "*.df2vtt"})) {
        const JsonKind kind = jsonKindOf(readJsonFile(path));
        if (kind != JsonKind::TiledTileset) {
            // Beside an editor's own files, the others are mostly its exports.
            (kind == JsonKind::Other || !edited.isEmpty() ? skipped : files) += path;
        }
    }
    // Beside those, a picture is a tileset's and no map.
    if (files.isEmpty()) {
        files = filesUnder(top, {"*.png", "*.bmp"});
    }
    for (const QString& path : filesUnder(top, {"*.txt", "*.csv", "*.des", "*.xp", "*.map"})) {
        (isAboutTheFolder(path) || !edited.isEmpty() ? skipped : files) += path;
    }
    if (files.isEmpty()) {
        folder.fail("the folder holds no PNG, BMP or text files, and no other maps");
    }
    const auto nameOf = [&top](const QString& path) { return top.relativeFilePath(path).toStdString(); };
    if (!skipped.isEmpty()) {
        folder.warn("skipped " + listed(transformed(skipped, nameOf)));
    }
    files.sort();
    return files;
}

QStringList mapFilesOfTiledProject(const MapSource& project)
{
    QStringList files;
    for (const QString& folder : foldersOfTiledProject(QString::fromStdString(project.file))) {
        files += filesUnder(folder, {"*.tmx", "*.tmj"});
        for (const QString& path : filesUnder(folder, {"*.json"})) {
            if (readFile(path).find("\"tilewidth\"") != std::string::npos
                && jsonKindOf(readJsonFile(path)) == JsonKind::TiledMap) {
                files += path;
            }
        }
    }
    if (files.isEmpty()) {
        project.fail("the folders of this Tiled project hold no maps");
    }
    files.sort();
    files.removeDuplicates();
    return files;
}

} // namespace mattock
