#include "model/formats/maps/map_source.h"
#include "model/formats/maps/text_blocks.h"
#include "model/formats/storage/text_decoding.h"
#include "model/problem.h"

#include <fmt/core.h>

namespace mattock {

namespace {

using Glyphs = std::map<QChar, Meaning>;

/// The project's own glyphs, and those of the user's mapping over them.
Glyphs glyphsOf(const MapSource& source, bool dashFloor)
{
    Glyphs glyphs{{'<', {TileId::Floor, Entity{.kind = EntityKind::Start}}},
                  {'@', {TileId::Floor, Entity{.kind = EntityKind::Start}}},
                  {'>', {TileId::Floor, Entity{.kind = EntityKind::Exit}}}};
    for (const TileId id : source.content.tiles.ids()) {
        glyphs[QLatin1Char{source.content.tiles[id].glyph}] = {id};
    }
    if (dashFloor) {
        glyphs['-'] = {TileId::Floor};
        glyphs['/'] = glyphs['\\'] = {TileId::Door};
        glyphs['.'] = {TileId::Void};
    }
    for (const auto& [from, meaning] : source.mapping.all()) {
        if (const QString glyph = QString::fromStdString(from); glyph.size() == 1) {
            glyphs[glyph.front()] = meaning;
        }
    }
    return glyphs;
}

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

Map mapOf(const TextBlock& block, const MapSource& source)
{
    const Glyphs glyphs = glyphsOf(source, hasDashFloor(block, source.mapping));
    Size size{0, countOf(block.rows)};
    for (const TextRow& row : block.rows) {
        size.width = std::max(size.width, countOf(row.cells));
    }
    checkMapSize(source, size, block.rows.front().line);
    Map map{size, TileId::Void};
    for (int y = 0; const TextRow& row : block.rows) {
        for (int x = 0; const QChar glyph : row.cells) {
            const auto known = glyphs.find(glyph);
            const Meaning* meaning = known == glyphs.end() ? source.mapping.rest() : &known->second;
            if (meaning == nullptr) {
                const std::string shown = row.cells.mid(x, glyph.isHighSurrogate() ? 2 : 1).toStdString();
                throw Failure::inFile(
                    source.file,
                    fmt::format("unknown glyph '{0}'; name its tile with --map '{0}=rubble'", shown),
                    row.line, row.column + (x * row.columnsPerCell));
            }
            meaning->paint(map, {x++, y});
        }
        ++y;
    }
    return map;
}

} // namespace

std::vector<FoundMap> readTextMaps(const MapSource& source)
{
    std::string text = decodeText(source.bytes);
    if (text.find('\0') != std::string::npos) {
        throw Failure::inFile(source.file,
                              "this is not a map that Mattock reads; give text, a PNG, a BMP or a level");
    }
    if (lowered(source.file).ends_with(".csv")) {
        std::ranges::replace(text, text.find(';') == std::string::npos ? ',' : ';', '\t');
    }
    const Glyphs usual = glyphsOf(source, false);
    std::vector<FoundMap> maps;
    for (const TextBlock& block :
         findTextBlocks(QString::fromStdString(text), [&](QChar letter) { return usual.contains(letter); })) {
        maps.push_back(
            {block.title.toStdString(), {.tileSet = source.content.tiles, .map = mapOf(block, source)}});
    }
    if (maps.empty()) {
        throw Failure::inFile(
            source.file, "the file holds no map; draw one with # for wall, . for floor and + for a door");
    }
    return maps;
}

} // namespace mattock
