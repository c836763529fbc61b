#include "widgets/render/export/map_writers.h"

#include "model/collections.h"
#include "model/formats/level_file.h"
#include "model/formats/map_files.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace mattock {

namespace {

WrittenMap writeJson(const MapExport& job)
{
    return {writeLevel(job.level).file()};
}

WrittenMap writeAscii(const MapExport& job)
{
    return {writeTextMap(job.level.map, job.level.tileSet)};
}

} // namespace

const std::vector<MapWriter>& mapWriters()
{
    static const std::vector<MapWriter> writers{
        {"json", "Mattock level", {"json"}, writeJson},
        {"ascii", "Text", {"txt"}, writeAscii},
    };
    return writers;
}

const MapWriter* writerForFile(const QString& path)
{
    const std::string extension = QFileInfo{path}.suffix().toLower().toStdString();
    const auto found = std::ranges::find_if(
        mapWriters(), [&](const MapWriter& writer) { return contains(writer.extensions, extension); });
    return found == mapWriters().end() ? nullptr : &*found;
}

void saveMap(const QString& path, const WrittenMap& map)
{
    writeFile(path, map.bytes);
    // A device or a pipe has no folder of its own.
    if (const QFileInfo written{path}; written.isFile() && !written.absoluteFilePath().startsWith("/dev/")) {
        for (const auto& [name, bytes] : map.companions) {
            writeFile(written.dir().filePath(QString::fromStdString(name)), bytes);
        }
    }
}

} // namespace mattock
