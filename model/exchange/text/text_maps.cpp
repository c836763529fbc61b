#include "model/collections.h"
#include "model/disk/text_decoding.h"
#include "model/exchange/reading/dialects.h"
#include "model/exchange/reading/glossary.h"
#include "model/exchange/reading/unknown_values.h"
#include "model/exchange/text/text_blocks.h"
#include "model/exchange/text/text_key.h"
#include "model/files/json/limit_checks.h"
#include "model/map/joints/outline.h"
#include "model/text.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>

#include <fmt/format.h>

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

/// Walls of `-` and `|`, and none of ours.
bool isTypedBox(const TextBlock& block)
{
    const auto has = [&block](QStringView part) {
        return std::ranges::any_of(block.rows,
                                   [part](const TextRow& row) { return row.cells.contains(part); });
    };
    return has(u"|") && (has(u"--") || has(u"+-+")) && !has(u"#");
}

/// In a typed box, a `+` at which two walls meet is their corner.
void closeCorners(Map& map)
{
    const Grid<TileId> typed = map.tiles;
    for (const Point cell : map.bounds()) {
        const auto hasLine = [&](Point step) {
            return typed.valueOr(cell + step, TileId::Void) == TileId::Wall
                   || typed.valueOr(cell - step, TileId::Void) == TileId::Wall;
        };
        if (typed[cell] == TileId::Door && hasLine({1, 0}) && hasLine({0, 1})) {
            map.tiles[cell] = TileId::Wall;
        }
    }
}

/// A space is the outside. But where nothing else is floor, those that are walled in must be.
void takeSpacesForFloor(Map& map, const MapSource& source, int line)
{
    const auto floors = std::ranges::count(map.tiles.cells(), TileId::Floor);
    if (floors > std::ssize(map.entities) || !contains(map.tiles.cells(), TileId::Void)) {
        return;
    }
    const Mask outside = outsideOf(map.tiles);
    bool hasInside = false;
    for (const Point cell : map.bounds()) {
        if (map.tiles[cell] == TileId::Void && !outside[cell]) {
            map.tiles[cell] = TileId::Floor;
            hasInside = true;
        }
    }
    if (!hasInside) {
        source.warnWithOptionAdvice("the map has no floor, and its spaces are open to the outside",
                                    "if they are floor, say " + mapOption(" ", "floor"), line);
    }
}

/// A letter with its accents is one cell, and so is an emoji of several parts.
std::vector<QStringView> glyphsIn(const QString& row)
{
    constexpr char16_t firstAccent = 0x300;
    const bool isPlain =
        std::ranges::all_of(row, [](QChar letter) { return letter.unicode() < firstAccent; });
    QTextBoundaryFinder finder{QTextBoundaryFinder::Grapheme, isPlain ? QString{} : row};
    std::vector<QStringView> glyphs;
    for (qsizetype start = 0; start < row.size();) {
        const qsizetype end = isPlain ? start + 1 : finder.toNextBoundary();
        glyphs.push_back(QStringView{row}.sliced(start, end - start));
        start = end;
    }
    return glyphs;
}

/// One way of reading the glyphs of a file.
struct Alphabet {
    Dialect dialect;
    Glossary glossary;
    const TextKey& key;

    /// A rule comes first, in either spelling of an accent; then the file's own key; then the dialect.
    Meaning meaningOf(const QString& glyph, int line, int column) const
    {
        const MapSource& source = glossary.source();
        const std::string apart = glyph.normalized(QString::NormalizationForm_D).toStdString();
        const Sighting seen = Sighting::ofGlyph(
            glossary.rules().find(apart) != nullptr ? apart : glyph.toStdString(), line, column);
        std::optional<Meaning> usual = glyph.size() == 1 ? meaningIn(dialect, glyph.front()) : std::nullopt;
        if (const auto entry = key.find(glyph.front()); entry != key.end() && glyph.size() == 1) {
            const auto stated = meaningOfPhrase(entry->second, source.content);
            if (!stated && usual && glossary.rules().find(seen.from) == nullptr) {
                source.warnWithOptionAdvice(fmt::format("the key calls {} '{}', and it was read as {}",
                                                        seen.from, entry->second,
                                                        usual->name(source.content.tiles)),
                                            "name another tile with " + mapOption(seen.from, "TILE"));
            }
            usual = stated ? stated : usual;
        }
        return glossary.settle(seen, glossary.find(seen.from, usual));
    }
};

Map mapOf(const TextBlock& block, const Alphabet& alphabet)
{
    Size size{0, countOf(block.rows)};
    for (const TextRow& row : block.rows) {
        size.width = std::max(size.width, countOf(glyphsIn(row.cells)));
    }
    checkMapSize(size, alphabet.glossary.source().file, block.rows.front().line);
    Map map{size, TileId::Void};
    std::map<QStringView, Meaning> meanings;
    auto known = meanings.end();
    for (int y = 0; const TextRow& row : block.rows) {
        for (int x = 0; const QStringView glyph : glyphsIn(row.cells)) {
            known = known != meanings.end() && known->first == glyph ? known : meanings.find(glyph);
            if (known == meanings.end()) {
                checkValueCount(meanings.size());
                known = meanings
                            .emplace(glyph, alphabet.meaningOf(glyph.toString(), row.line,
                                                               row.column + (x * row.columnsPerCell)))
                            .first;
            }
            known->second.paint(map, {x++, y});
        }
        ++y;
    }
    return map;
}

/// In whichever of the dialects with `#` or lines for walls the block is drawn.
Map plainMapOf(const TextBlock& block, const Alphabet& own)
{
    const MapSource& source = own.glossary.source();
    const Mapping& rules = own.glossary.rules();
    const bool isBox = isTypedBox(block);
    if (!isBox && hasDashFloor(block, rules) && !own.key.contains('-')) {
        return mapOf(block, {dashDialect(source.content.tiles), {source, "dash-text"}, own.key});
    }
    Map map = isBox ? mapOf(block, {typedBoxDialect(source.content.tiles), own.glossary, own.key})
                    : mapOf(block, own);
    if (isBox && rules.find("+") == nullptr) {
        closeCorners(map);
    }
    if (rules.find(" ") == nullptr && source.unknown->empty()) {
        takeSpacesForFloor(map, source, block.rows.front().line);
    }
    return map;
}

} // namespace

std::vector<FoundMap> readTextMaps(const MapSource& source)
{
    std::string bytes = decodeText(source.bytes);
    if (bytes.find('\0') != std::string::npos) {
        source.fail("this is not a map that Mattock reads; give text, a PNG or BMP, or a file from "
                    "Tiled, LDtk, REXPaint or Crawl");
    }
    if (lowered(source.file).ends_with(".csv")) {
        std::ranges::replace(bytes, bytes.find(';') == std::string::npos ? ',' : ';', '\t');
    }
    QString text = QString::fromStdString(bytes).normalized(QString::NormalizationForm_C);
    const TextKey key = takeKey(text);
    const TileSet& tiles = source.content.tiles;
    const Glossary ours{source, "text"};
    const bool isCrawl = hasCrawlWalls(text, ours);
    const Alphabet alphabet = isCrawl ? Alphabet{crawlDialect(source.content), {source, "crawl"}, key}
                                      : Alphabet{ownDialect(tiles), ours, key};
    const auto isGlyph = [&](QChar letter) {
        // Crawl's monsters and items take up so many letters that no title would be left.
        const auto usual = meaningIn(alphabet.dialect, letter);
        return (usual && (!usual->entity || !letter.isLetterOrNumber()))
               || alphabet.glossary.rules().find(QString{letter}.toStdString()) != nullptr;
    };
    std::vector<FoundMap> maps;
    for (const TextBlock& block : findTextBlocks(source, text, isGlyph)) {
        Map map = isCrawl ? mapOf(block, alphabet) : plainMapOf(block, alphabet);
        if (isCrawl) {
            dropSpareMarkers(map);
            source.warn("the walls are 'x', so the glyphs were read as Crawl's");
        }
        maps.push_back({block.title.toStdString(), {.tileSet = tiles, .map = std::move(map)}});
    }
    if (maps.empty()) {
        throw Failure{Problem{
            .rule = std::string{noMapRule},
            .message = "the file holds no map; draw one with # for wall, . for floor and + for a door",
            .file = source.file}};
    }
    return maps;
}

} // namespace mattock
