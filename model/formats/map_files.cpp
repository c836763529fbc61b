#include "model/formats/map_files.h"

#include "model/formats/level_file.h"
#include "model/formats/map_json.h"
#include "model/formats/piece_file.h"
#include "model/formats/storage/files.h"
#include "model/formats/storage/text_decoding.h"
#include "model/level/joints.h"
#include "model/level/piece_check.h"

#include <QDir>

#include <fmt/core.h>

namespace mattock {

namespace {

std::vector<FoundMap> readJsonMap(const MapSource& source)
{
    const JsonNode file = JsonNode::parse(source.bytes, source.file);
    if (file["format"].text() != pieceFormat) {
        return {{.level = readLevel(file, source.content)}};
    }
    const Piece piece = readPiece(file, source.content);
    return {
        {piece.name, {.depth = piece.depths.min, .tileSet = source.content.tiles, .map = piece.map}, piece}};
}

std::vector<FoundMap> readAnyFormat(const MapSource& source)
{
    const std::string_view bytes = source.bytes;
    const bool isBmp = bytes.starts_with("BM") && bytes.substr(0, 32).find('\0') != std::string_view::npos;
    if (bytes.starts_with("\x89PNG") || isBmp) {
        return readBitmapMaps(source);
    }
    constexpr std::size_t enoughToTell = 256;
    const std::string start = lowered(trimmed(decodeText(bytes.substr(0, enoughToTell))));
    if (lowered(source.file).ends_with(".json")
        || (start.starts_with('{') && start.find("\":") != std::string::npos)) {
        return readJsonMap(source);
    }
    if (lowered(source.file).ends_with(".png")) {
        throw Failure::inFile(source.file, "this is not a PNG picture, though it is named as one");
    }
    return start.starts_with("type octile") ? readMovingAiMap(source) : readTextMaps(source);
}

PieceKind likelyKind(const Map& map, const TileSet& tiles)
{
    const auto hasJoints = [&](PieceKind kind) {
        return !findJoints({.kind = kind, .map = map}, tiles).all().empty();
    };
    if (map.find(EntityKind::Start) && map.find(EntityKind::Exit)) {
        return PieceKind::Level;
    }
    if (hasJoints(PieceKind::Room)) {
        return PieceKind::Room;
    }
    if (map.size() == chunkSize) {
        return PieceKind::Chunk;
    }
    return hasJoints(PieceKind::Cavern) ? PieceKind::Cavern : PieceKind::Room;
}

Piece imported(FoundMap found, const MapSource& source, const ImportOptions& options)
{
    const TileSet& tiles = source.content.tiles;
    // A level's legend can only have added tiles after the project's own.
    if (const TileId last = tilesUsedIn(found.level.map).back();
        static_cast<std::size_t>(last) >= tiles.all().size()) {
        throw Failure::inFile(source.file,
                              fmt::format("the project has no tile '{}'; add it to content/tiles.json",
                                          found.level.tileSet[last].name));
    }
    Piece piece = pieceOf(std::move(found), tiles);
    piece.kind = options.kind.value_or(piece.kind);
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
        const QStringList names = folder.entryList({"*.png", "*.bmp", "*.txt"}, QDir::Files, QDir::Name);
        if (names.isEmpty()) {
            throw Failure::inFile(path.toStdString(), "the folder holds no PNG, BMP or text files");
        }
        for (const QString& name : names) {
            files.append(folder.filePath(name));
        }
    }
    return files;
}

} // namespace

std::vector<FoundMap> readMaps(const MapSource& source)
{
    if (source.bytes.empty()) {
        throw Failure::inFile(source.file, "the file is empty");
    }
    std::vector<FoundMap> maps = readAnyFormat(source);
    std::string stem =
        QFileInfo{QString::fromStdString(source.file)}.completeBaseName().trimmed().toStdString();
    stem = stem.empty() ? "imported" : stem;
    for (int number = 1; FoundMap & found : maps) {
        if (found.name.empty()) {
            found.name = maps.size() == 1 ? stem : fmt::format("{}-{}", stem, number);
        }
        ++number;
    }
    return maps;
}

Piece pieceOf(FoundMap found, const TileSet& tiles)
{
    Piece piece = found.piece
                      ? *std::move(found.piece)
                      : Piece{.kind = likelyKind(found.level.map, tiles), .map = std::move(found.level.map)};
    piece.name = std::move(found.name);
    return piece;
}

Level readLevelFile(const QString& path, const Project& project, const Mapping& mapping,
                    const std::string& name)
{
    const std::string bytes = readFile(path);
    std::vector<FoundMap> maps = readMaps({path.toStdString(), bytes, *project.content, mapping});
    const auto found =
        name.empty() && maps.size() == 1 ? maps.begin() : std::ranges::find(maps, name, &FoundMap::name);
    if (found == maps.end()) {
        throw Failure::inFile(path.toStdString(),
                              fmt::format("the file holds {}; pick one with --name", listed(namesOf(maps))));
    }
    if (!contains(project.themeNames(), found->level.theme)) {
        found->level.theme = project.theme({})->name;
    }
    return std::move(found->level);
}

std::vector<PiecePtr> importPieces(const QStringList& paths, const Project& project,
                                   const ImportOptions& options)
{
    Project growing = project;
    std::vector<PiecePtr> pieces;
    for (const QString& path : withFoldersOpened(paths)) {
        const std::string bytes = readFile(path);
        const MapSource source{path.toStdString(), bytes, *project.content, options.mapping,
                               options.kind.value_or(PieceKind::Chunk) == PieceKind::Chunk};
        for (FoundMap& found : readMaps(source)) {
            found.name = growing.freePieceName(found.name);
            pieces.push_back(std::make_shared<const Piece>(imported(std::move(found), source, options)));
            growing.put(pieces.back());
        }
    }
    return pieces;
}

std::string writeTextMap(const Map& map, const TileSet& tiles)
{
    const std::size_t stride = map.size().width + 1;
    std::string text(stride * map.size().height, '\n');
    for (const Point cell : map.bounds()) {
        text[(cell.y * stride) + cell.x] = tiles[map.tiles[cell]].glyph;
    }
    for (const auto& [kind, glyph] : {std::pair{EntityKind::Start, '<'}, {EntityKind::Exit, '>'}}) {
        if (const auto cell = map.find(kind)) {
            text[(cell->y * stride) + cell->x] = glyph;
        }
    }
    return text;
}

} // namespace mattock
