#include "model/exchange/reading/map_source.h"

#include "model/collections.h"
#include "model/map/joints/outline.h"
#include "model/map/outcome.h"
#include "model/text.h"

#include <QDir>
#include <QFileInfo>

#include <fmt/format.h>

namespace mattock {

namespace {

void addWarning(ReadingNotes* notes, Problem warning)
{
    constexpr std::size_t mostWarnings = 2000;
    warning.severity = Severity::Warning;
    if (notes != nullptr && notes->warnings.size() < mostWarnings && !contains(notes->warnings, warning)) {
        notes->warnings.push_back(std::move(warning));
    }
}

} // namespace

void MapSource::warn(std::string message, int line, std::string map) const
{
    warnWithOptionAdvice(std::move(message), {}, line, std::move(map));
}

void MapSource::warnWithOptionAdvice(std::string message, std::string advice, int line, std::string map) const
{
    addWarning(notes, {.rule = "import",
                       .message = std::move(message),
                       .file = file,
                       .line = line,
                       .piece = std::move(map),
                       .optionAdvice = std::move(advice)});
}

void MapSource::fail(std::string message, int line) const
{
    throw Failure::inFile(file, std::move(message), line);
}

bool MapSource::has(const std::string& path, std::string_view what) const
{
    const bool isThere = QFileInfo{QString::fromStdString(path)}.isFile();
    if (!isThere) {
        addWarning(notes, {.rule = std::string{missingFileRule},
                           .message = fmt::format("{} {} is missing", what, path),
                           .file = file});
    }
    return isThere;
}

std::string MapSource::pathOf(const std::string& relative) const
{
    const QDir folder = QFileInfo{QString::fromStdString(file)}.dir();
    std::string path =
        QDir::cleanPath(folder.filePath(QString::fromStdString(relative).replace('\\', '/'))).toStdString();
    if (notes != nullptr && !contains(notes->referredFiles, path)) {
        notes->referredFiles.push_back(path);
    }
    return path;
}

std::vector<std::size_t> chosenLayers(const MapSource& source, const std::vector<std::string>& names)
{
    const std::string wanted = '/' + lowered(source.layer) + '/';
    std::vector<std::size_t> exact;
    std::vector<std::size_t> near;
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (source.layer.empty() || names[index] == source.layer) {
            exact.push_back(index);
        } else if (('/' + lowered(names[index]) + '/').find(wanted) != std::string::npos) {
            near.push_back(index);
        }
        if (source.notes != nullptr && !contains(source.notes->layers, names[index])) {
            source.notes->layers.push_back(names[index]);
        }
    }
    if (exact.empty() && near.empty() && !names.empty()) {
        throw Failure::inFile(source.file, fmt::format("there is no layer of cells named '{}'", source.layer))
            .withOptionAdvice(fmt::format("--layer can be '{}'", fmt::join(names, "' or '")));
    }
    return exact.empty() ? near : exact;
}

PieceKind likelyKind(const Map& map, const TileSet& tiles, Size chunkSize)
{
    if (map.find(kinds::start) && map.find(kinds::exit)) {
        return PieceKind::Level;
    }
    if (hasOuterDoor(mostOpenTiles(map, tiles), tiles)) {
        return PieceKind::Room;
    }
    if (map.size() == chunkSize || map.size() == defaultChunkSize) {
        return PieceKind::Chunk;
    }
    const bool hasEntryPoint = !outlineOf({.kind = PieceKind::Cavern, .map = map}, tiles).lanes.empty();
    return hasEntryPoint ? PieceKind::Cavern : PieceKind::Room;
}

} // namespace mattock
