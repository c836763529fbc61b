#include "model/exchange/import/map_import.h"

#include "model/disk/files.h"
#include "model/exchange/import/import_folder.h"
#include "model/exchange/import/recognition.h"
#include "model/exchange/reading/tileset_sheets.h"
#include "model/exchange/reading/unknown_values.h"
#include "model/exchange/tiled/tiled_reader.h"
#include "model/exchange/writing/writers.h"
#include "model/files/json/limit_checks.h"
#include "model/map/checks/piece_check.h"
#include "model/project/chunk_sizes.h"
#include "model/project/numbering.h"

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

/// Art that was drawn by hand is seldom right when turned, and has its own decor and lamps.
Piece pieceForArt(const FoundMap& found, const Project& project, Size chunkSize)
{
    const Level& level = found.level;
    return {.kind = likelyKind(level.map, level.tileSet, chunkSize),
            .orientations = Orientations{1},
            .noScatter = {Scattered::Decor, Scattered::Lights},
            .theme = level.theme == project.theme({})->name ? std::string{} : level.theme};
}

Piece imported(FoundMap found, const MapSource& source, const ImportOptions& options, Size chunkSize)
{
    constexpr int leastSide = 3;
    const TileSet& tiles = source.content.tiles;
    Map& map = found.level.map;
    if (options.chunkSize && options.kind == PieceKind::Chunk && map.size() != *options.chunkSize) {
        source.fail(fmt::format("the map is {}×{} cells, and cannot be cut into chunks of {}×{}",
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

class Importer {
public:
    Importer(const Project& project, const ImportOptions& options)
        : m_project{project},
          m_options{options},
          m_chunkSize{options.chunkSize.value_or(usualChunkSize(project))},
          m_growing{project}
    {
    }

    /// Text in a folder need not be a map.
    void addFolder(const QString& path)
    {
        const MapSource folder = sourceOf(path, {}, m_project, m_options.reading);
        const std::size_t before = m_found.size();
        for (const QString& file : mapFilesIn(folder)) {
            try {
                addFile(file);
            } catch (const Failure& failure) {
                if (failure.problem().rule != noMapRule) {
                    throw;
                }
                folder.warn(fmt::format("skipped {}, which holds no map", file.toStdString()));
            }
        }
        if (m_found.size() == before) {
            folder.fail("no file in the folder holds a map");
        }
    }

    void addTiledProject(const QString& tiledProject)
    {
        for (const QString& path :
             mapFilesOfTiledProject(sourceOf(tiledProject, {}, m_project, m_options.reading))) {
            addFile(path, tiledProject);
        }
    }

    void addFile(const QString& path, const QString& tiledProject = {})
    {
        const std::string bytes = readFile(path);
        MapSource source = sourceOf(path, bytes, m_project, m_options.reading);
        if (m_options.kind.value_or(PieceKind::Chunk) == PieceKind::Chunk) {
            source.chunkSizes = {m_chunkSize, m_options.chunkSize.value_or(defaultChunkSize)};
        }
        source.previewing = m_options.previewing;
        source.unknown = &m_unknown;
        source.tiledProject = tiledProject;
        source.projectsByFolder = &m_projectsByFolder;
        source.sheets = &m_sheets;
        const bool isOnlyArt = isTileset(source);
        std::vector<FoundMap> maps = isOnlyArt ? std::vector<FoundMap>{} : readMaps(source);
        if (isOnlyArt || (m_options.withThemes && isNamed(source, "tmx tmj json"))) {
            Theme theme = readWangTheme(source, parseTiled(bytes, source.file), *m_project.theme({}));
            theme.name = m_growing.freeName<Theme>(theme.name);
            m_added.themes.push_back(std::make_shared<const Theme>(std::move(theme)));
            m_growing.put(m_added.themes.back());
        }
        for (FoundMap& found : maps) {
            addMap(std::move(found), source);
        }
    }

    Import finish() &&
    {
        const bool isOneFile = !m_files.isEmpty() && m_files.front() == m_files.back();
        m_added.art = m_art.additions();
        m_added.additions = adoptDefinitions(
            m_found, sourceOf(isOneFile ? m_files.front() : QString{}, {}, m_project, m_options.reading));
        if (!m_added.additions.empty()) {
            m_growing.content =
                std::make_shared<const Content>(m_added.additions.addedTo(*m_project.content));
        }
        for (int index = 0; index < countOf(m_found); ++index) {
            addPiece(std::move(m_found[index]), sourceOf(m_files[index], {}, m_growing, m_options.reading));
        }
        if (!m_options.previewing) {
            m_unknown.requireNone();
        } else if (ReadingNotes* notes = m_options.reading.notes) {
            m_unknown.advise(notes->terms);
        }
        return std::move(m_added);
    }

private:
    /// Pieces wait for all the files, since the type of a new field must suit every value.
    void addMap(FoundMap found, const MapSource& source)
    {
        checkPieceCount(m_project.pieces.size() + m_found.size() + 1, source.file);
        // A level's legend can only have added tiles after the project's own.
        if (const TileId last = tilesUsedIn(found.level.map).back();
            !found.declared && static_cast<std::size_t>(last) >= source.content.tiles.all().size()) {
            source.fail(fmt::format("the project has no tile '{}'; add it to content/tiles.json",
                                    found.level.tileSet[last].name));
        }
        if (m_art.adopt(found, source) && !found.piece) {
            found.piece = pieceForArt(found, m_growing, m_chunkSize);
        }
        m_found.push_back(std::move(found));
        m_files += QString::fromStdString(source.file);
    }

    void addPiece(FoundMap found, const MapSource& source)
    {
        found.name = m_numbering.freeName(
            found.name, [this](const std::string& name) { return m_growing.findPiece(name) != nullptr; });
        m_added.unclear.push_back(std::move(found.unclear));
        m_added.pieces.push_back(
            std::make_shared<const Piece>(imported(std::move(found), source, m_options, m_chunkSize)));
        m_growing.put(m_added.pieces.back());
    }

    const Project& m_project;
    const ImportOptions& m_options;
    Size m_chunkSize;
    Project m_growing;
    TilesetSheets m_sheets;
    ArtAdopter m_art{m_growing};
    Numbering m_numbering;
    UnknownValues m_unknown;
    std::map<QString, QStringList> m_projectsByFolder;
    std::vector<FoundMap> m_found;
    /// The file of each.
    QStringList m_files;
    Import m_added;
};

} // namespace

Project Import::preparing(Project project) const
{
    if (!additions.empty()) {
        project.content = std::make_shared<const Content>(additions.addedTo(*project.content));
    }
    for (const ThemeList* list : {&themes, &art.themes}) {
        std::ranges::for_each(*list, [&project](const auto& theme) { project.put(theme); });
    }
    return project;
}

std::vector<std::string> Import::lines() const
{
    std::vector<std::string> said = art.lines;
    std::ranges::move(additions.lines(), std::back_inserter(said));
    return said;
}

std::vector<std::string> Import::counts() const
{
    std::vector<std::string> said;
    for (const auto& [count, noun] : {std::pair{countOf(pieces), "piece"},
                                      {countOf(themes) + art.newThemes, "theme"},
                                      {art.newSheets, "sheet"},
                                      {countOf(additions.tiles), "tile"},
                                      {countOf(additions.kinds), "kind"},
                                      {countOf(additions.fields), "field"}}) {
        if (count > 0) {
            said.push_back(counted(count, noun));
        }
    }
    return said;
}

Import importFiles(const QStringList& paths, const Project& project, const ImportOptions& options)
{
    Importer importer{project, options};
    for (const QString& path : paths) {
        if (QFileInfo{path}.isDir()) {
            importer.addFolder(path);
        } else if (lowered(path.toStdString()).ends_with(tiledProjectEnding)) {
            importer.addTiledProject(path);
        } else {
            importer.addFile(path);
        }
    }
    return std::move(importer).finish();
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
                          "*.uvtt *.dd2vtt *.df2vtt *.tiled-project *.json")
        .split(' ');
}

} // namespace mattock
