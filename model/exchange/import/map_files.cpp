#include "model/exchange/import/map_files.h"

#include "model/disk/files.h"
#include "model/exchange/import/additions.h"
#include "model/exchange/import/art_adoption.h"
#include "model/exchange/import/recognition.h"
#include "model/exchange/reading/tileset_sheets.h"
#include "model/exchange/reading/unknown_values.h"
#include "model/project/numbering.h"

#include <QFileInfo>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace mattock {

namespace {

/// What fills a map does not know where its cells come from.
std::vector<FoundMap> readBlamingFile(const MapSource& source)
{
    try {
        return readAnyFormat(source);
    } catch (const Failure& failure) {
        Problem problem = failure.problem();
        problem.file = problem.file.empty() ? source.file : problem.file;
        throw Failure{std::move(problem)};
    }
}

} // namespace

std::vector<FoundMap> readMaps(const MapSource& source)
{
    if (source.bytes.empty()) {
        source.fail("the file is empty");
    }
    UnknownValues unknown;
    MapSource gathering = source;
    gathering.unknown = source.unknown != nullptr ? source.unknown : &unknown;
    std::vector<FoundMap> maps = readBlamingFile(gathering);
    std::string stem =
        QFileInfo{QString::fromStdString(source.file)}.completeBaseName().trimmed().toStdString();
    stem = stem.empty() ? "imported" : stem;
    Numbering numbering;
    std::set<std::string> names;
    for (int number = 1; FoundMap & found : maps) {
        if (trimmed(found.name).empty()) {
            found.name = maps.size() == 1 ? stem : fmt::format("{}-{}", stem, number);
        }
        ++number;
        found.name = numbering.freeName(
            found.name, [&names](const std::string& name) { return !names.insert(name).second; });
        found.level.map.sortEntities();
        found.unclear = gathering.unknown->study(found.level.map);
    }
    if (!source.previewing) {
        unknown.requireNone();
    }
    return maps;
}

Piece pieceOf(FoundMap found, const TileSet& tiles)
{
    Piece piece = found.piece ? *std::move(found.piece) : Piece{.kind = likelyKind(found.level.map, tiles)};
    piece.name = std::move(found.name);
    piece.map = std::move(found.level.map);
    return piece;
}

MapSource sourceOf(const QString& path, std::string_view bytes, const Project& project,
                   const ReadOptions& options)
{
    return {.file = path.toStdString(),
            .bytes = bytes,
            .content = *project.content,
            .mapping = options.mapping,
            .layer = options.layer,
            .remembered = project.settings.importRules,
            .notes = options.notes,
            .reducesPictures = !options.keepsEveryPixel};
}

FoundMap readMapFile(const QString& path, const Project& project, const ReadOptions& options,
                     const std::string& name)
{
    std::string bytes = readFile(path);
    MapSource source = sourceOf(path, bytes, project, options);
    source.spent = bytes;
    TilesetSheets sheets;
    source.sheets = options.keepsArt ? &sheets : nullptr;
    std::vector<FoundMap> maps = readMaps(source);
    const auto found =
        name.empty() && maps.size() == 1 ? maps.begin() : std::ranges::find(maps, name, &FoundMap::name);
    if (options.notes != nullptr) {
        std::erase_if(options.notes->warnings, [&](const Problem& warning) {
            return found == maps.end()
                   || (maps.size() > 1 && !warning.piece.empty() && warning.piece != name);
        });
    }
    if (found == maps.end()) {
        throw Failure::inFile(path.toStdString(), "the file holds " + listed(namesOf(maps)))
            .withOptionAdvice("pick one with --name");
    }
    if (const Additions additions = adoptDefinitions({found, 1}, source); !additions.empty()) {
        found->content = std::make_shared<const Content>(additions.addedTo(*project.content));
    }
    Project themed{.content = project.content, .themes = project.themes};
    ArtAdopter art{themed};
    art.adopt(*found, source);
    found->themes = art.additions().themes;
    if (themed.find<Theme>(found->level.theme) == nullptr) {
        found->level.theme = project.theme({})->name;
    }
    return std::move(*found);
}

std::string writeTextMap(const Map& map, const TileSet& tiles)
{
    const std::size_t stride = map.size().width + 1;
    std::string text(stride * map.size().height, '\n');
    for (const Point cell : map.bounds()) {
        text[(cell.y * stride) + cell.x] = tiles[map.tiles[cell]].glyph;
    }
    for (const auto& [kind, glyph] : {std::pair{kinds::start, '<'}, {kinds::exit, '>'}}) {
        if (const auto cell = map.find(kind)) {
            text[(cell->y * stride) + cell->x] = glyph;
        }
    }
    return text;
}

} // namespace mattock
