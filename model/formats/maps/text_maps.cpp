#include "model/collections.h"
#include "model/formats/limit_checks.h"
#include "model/formats/maps/dialects.h"
#include "model/formats/maps/glossary.h"
#include "model/formats/maps/text_blocks.h"
#include "model/formats/storage/text_decoding.h"
#include "model/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace mattock {

namespace {

/// In the dash dialect `.` is the outside and so is open to the edge; in ours it is floor, walled in. A dash
/// among walled-in dots is therefore a stray glyph, and not a change of dialect.
bool hasDashFloor(const TextBlock& block, const Mapping& mapping)
{
    qsizetype dashes = 0;
    qsizetype dotsWalledIn = 0;
    for (const TextRow& row : block.rows) {
        const QStringView cells{row.cells};
        const qsizetype first = cells.indexOf('#');
        // A row of nothing but dashes may be a line drawn between two maps.
        dashes += cells.count('-') == cells.size() ? 0 : cells.count('-');
        dotsWalledIn += first < 0 ? 0 : cells.sliced(first, cells.lastIndexOf('#') - first).count('.');
    }
    const Meaning* dash = mapping.find("-");
    return (dash == nullptr || dash->tile == TileId::Floor) && dashes * 4 > dotsWalledIn;
}

/// Whether this is the map of a Crawl vault without its header: walls of `x`, and none of ours.
bool hasCrawlWalls(const QString& text, const Glossary& ours)
{
    static const QRegularExpression ourWall{R"(#[#.+]|[.+]#)"};
    return text.contains("xxx") && !text.contains(ourWall) && !ours.source().content.tiles.findGlyph('x')
           && !ours.find("x");
}

Map mapOf(const TextBlock& block, const Dialect& dialect, const Glossary& glossary)
{
    Size size{0, countOf(block.rows)};
    for (const TextRow& row : block.rows) {
        size.width = std::max(size.width, countOf(row.cells.toUcs4()));
    }
    checkMapSize(size, glossary.source().file, block.rows.front().line);
    Map map{size, TileId::Void};
    std::map<char32_t, Meaning> meanings;
    for (int y = 0; const TextRow& row : block.rows) {
        for (int x = 0; const char32_t code : row.cells.toUcs4()) {
            const auto [known, isNew] = meanings.try_emplace(code);
            if (isNew) {
                const QString glyph = QString::fromUcs4(&code, 1);
                const Sighting seen =
                    Sighting::ofGlyph(glyph.toStdString(), row.line, row.column + (x * row.columnsPerCell));
                known->second =
                    glossary.settle(seen, glossary.find(seen.from, meaningIn(dialect, glyph.front())));
            }
            known->second.paint(map, {x++, y});
        }
        ++y;
    }
    return map;
}

} // namespace

std::vector<FoundMap> readTextMaps(const MapSource& source)
{
    std::string bytes = decodeText(source.bytes);
    if (bytes.find('\0') != std::string::npos) {
        throw Failure::inFile(source.file,
                              "this is not a map that Mattock reads; give text, a PNG or BMP, or a file from "
                              "Tiled, LDtk, REXPaint or Crawl");
    }
    if (lowered(source.file).ends_with(".csv")) {
        std::ranges::replace(bytes, bytes.find(';') == std::string::npos ? ',' : ';', '\t');
    }
    const QString text = QString::fromStdString(bytes);
    const TileSet& tiles = source.content.tiles;
    const Glossary ours{source, "text"};
    const bool isCrawl = hasCrawlWalls(text, ours);
    const Dialect dialect = isCrawl ? crawlDialect(source.content) : ownDialect(tiles);
    const Glossary glossary = isCrawl ? Glossary{source, "crawl"} : ours;
    const auto isGlyph = [&](QChar letter) {
        // Crawl's monsters and items take up so many letters that no title would be left.
        const auto usual = meaningIn(dialect, letter);
        return (usual && (!usual->entity || !letter.isLetterOrNumber()))
               || glossary.rules().find(QString{letter}.toStdString()) != nullptr;
    };
    std::vector<FoundMap> maps;
    for (const TextBlock& block : findTextBlocks(source, text, isGlyph)) {
        Map map = !isCrawl && hasDashFloor(block, ours.rules())
                      ? mapOf(block, dashDialect(tiles), {source, "dash-text"})
                      : mapOf(block, dialect, glossary);
        if (isCrawl) {
            dropSpareMarkers(map);
            source.warn("the walls are 'x', so the glyphs were read as Crawl's");
        }
        maps.push_back({block.title.toStdString(), {.tileSet = tiles, .map = std::move(map)}});
    }
    if (maps.empty()) {
        throw Failure::inFile(
            source.file, "the file holds no map; draw one with # for wall, . for floor and + for a door");
    }
    return maps;
}

} // namespace mattock
