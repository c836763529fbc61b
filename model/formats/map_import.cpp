#include "model/formats/map_import.h"

#include "model/formats/limit_checks.h"
#include "model/formats/maps/recognition.h"
#include "model/formats/storage/files.h"
#include "model/formats/tiled/tiled_reader.h"
#include "model/level/piece_check.h"
#include "model/project/chunk_sizes.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <fmt/format.h>

#include <algorithm>

namespace mattock {

namespace {

PieceKind kindOf(const FoundMap& found, const ImportOptions& options, Size chunkSize)
{
    if (options.kind) {
        return *options.kind;
    }
    return found.piece ? found.piece->kind : likelyKind(found.level.map, found.level.tileSet, chunkSize);
}

Piece imported(FoundMap found, const MapSource& source, const ImportOptions& options, Size chunkSize)
{
    constexpr int leastSide = 3;
    const TileSet& tiles = source.content.tiles;
    Map& map = found.level.map;
    // A level's legend can only have added tiles after the project's own.
    if (const TileId last = tilesUsedIn(map).back(); static_cast<std::size_t>(last) >= tiles.all().size()) {
        throw Failure::inFile(source.file,
                              fmt::format("the project has no tile '{}'; add it to content/tiles.json",
                                          found.level.tileSet[last].name));
    }
    if (options.chunkSize && options.kind == PieceKind::Chunk && map.size() != *options.chunkSize) {
        throw Failure::inFile(
            source.file, fmt::format("the map is {}×{} cells, and cannot be cut into chunks of {}×{}",
                                     map.size().width, map.size().height, chunkSize.width, chunkSize.height));
    }
    const PieceKind kind = kindOf(found, options, chunkSize);
    if (!isLargeEnough(map.size(), kind)) {
        source.warn("it was filled up with void to 3×3, the smallest that a piece can be", 0, found.name);
        map = map.cropped(map.bounds().united({0, 0, leastSide, leastSide}), TileId::Void);
    }
    found.piece = found.piece.value_or(Piece{});
    Piece piece = pieceOf(std::move(found), tiles);
    piece.kind = kind;
    std::ranges::copy_if(options.tags, std::back_inserter(piece.tags),
                         [&](const std::string& tag) { return !trimmed(tag).empty() && !piece.hasTag(tag); });
    // A piece with a fault would stop every level of its kind, so it does not get in.
    if (Problems faults = findFaults(piece, source.content); !faults.empty()) {
        faults.front().file = source.file;
        throw Failure{faults.front()};
    }
    return piece;
}

QStringList withFoldersOpened(const QStringList& paths)
{
    QStringList files;
    for (const QString& path : paths) {
        const QDir folder{path};
        if (!QFileInfo{path}.isDir()) {
            files.append(path);
            continue;
        }
        // Beside these, a picture is a tileset's and no map.
        QStringList names = folder.entryList({"*.tmx", "*.tmj", "*.ldtk"}, QDir::Files, QDir::Name);
        if (names.isEmpty()) {
            names = folder.entryList({"*.png", "*.bmp", "*.txt", "*.csv", "*.des", "*.xp", "*.map"},
                                     QDir::Files, QDir::Name);
        }
        if (names.isEmpty()) {
            throw Failure::inFile(path.toStdString(),
                                  "the folder holds no PNG, BMP or text files, and no other maps");
        }
        for (const QString& name : names) {
            files.append(folder.filePath(name));
        }
    }
    return files;
}

} // namespace

Import importFiles(const QStringList& paths, const Project& project, const ImportOptions& options)
{
    Project growing = project;
    Import added;
    const Size chunkSize = options.chunkSize.value_or(usualChunkSize(project));
    for (const QString& path : withFoldersOpened(paths)) {
        const std::string bytes = readFile(path);
        MapSource source = sourceOf(path, bytes, project, options.reading);
        if (options.kind.value_or(PieceKind::Chunk) == PieceKind::Chunk) {
            source.chunkSizes = {chunkSize, options.chunkSize.value_or(defaultChunkSize)};
        }
        source.previewing = options.previewing;
        const bool isTileset = isNamed(source, "tsx tsj");
        for (FoundMap& found : isTileset ? std::vector<FoundMap>{} : readMaps(source)) {
            checkPieceCount(growing.pieces.size() + 1, source.file);
            found.name = growing.freePieceName(found.name);
            added.unclear.push_back(std::move(found.unclear));
            added.pieces.push_back(
                std::make_shared<const Piece>(imported(std::move(found), source, options, chunkSize)));
            growing.put(added.pieces.back());
        }
        if (isTileset || (options.withThemes && isNamed(source, "tmx tmj json"))) {
            Theme theme = readWangTheme(source, parseTiled(bytes, source.file), *project.theme({}));
            theme.name = growing.freeThemeName(theme.name);
            added.themes.push_back(std::make_shared<const Theme>(std::move(theme)));
            growing.put(added.themes.back());
        }
    }
    return added;
}

std::optional<Size> parseChunkSize(const QString& text)
{
    static const QRegularExpression form{QStringLiteral(R"(^\s*(\d{1,4})\s*(?:[xX×]\s*(\d{1,4})\s*)?$)")};
    const QRegularExpressionMatch match = form.match(text);
    const Size size{match.captured(1).toInt(), match.captured(match.lastCapturedIndex()).toInt()};
    const bool fits =
        isLargeEnough(size, PieceKind::Chunk) && std::max(size.width, size.height) <= limits::mapSide;
    return fits ? std::optional{size} : std::nullopt;
}

QStringList importablePatterns()
{
    return QStringLiteral("*.txt *.md *.csv *.png *.bmp *.tmx *.tmj *.tsx *.tsj *.ldtk *.des *.xp *.map "
                          "*.uvtt *.dd2vtt *.json")
        .split(' ');
}

} // namespace mattock
