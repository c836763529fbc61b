#include "model/collections.h"
#include "model/disk/text_decoding.h"
#include "model/exchange/reading/dialects.h"
#include "model/exchange/reading/glossary.h"
#include "model/files/json/limit_checks.h"
#include "model/text.h"

#include <fmt/format.h>

namespace mattock {

namespace {

/// Reads the header, and leaves `line` on its last line.
Size readSize(const std::vector<std::string_view>& lines, int& line)
{
    Size size;
    for (; line < countOf(lines) && lowered(trimmed(lines[line])) != "map"; ++line) {
        if (const std::vector<std::string_view> header = words(lines[line]); header.size() == 2) {
            size.width = lowered(header[0]) == "width" ? parseInt(header[1]).value_or(0) : size.width;
            size.height = lowered(header[0]) == "height" ? parseInt(header[1]).value_or(0) : size.height;
        }
    }
    return size;
}

} // namespace

std::vector<FoundMap> readMovingAiMap(const MapSource& source)
{
    const std::string text = decodeText(source.bytes);
    const std::vector<std::string_view> lines = split(text, '\n');
    int line = 0;
    const Size size = readSize(lines, line);
    if (line == countOf(lines) || size.width == 0 || size.height == 0) {
        source.fail("the header needs the lines 'height N', 'width N' and 'map'; it may have been cut short",
                    std::min(line + 1, countOf(lines)));
    }
    checkMapSize(size, source.file);
    const Glossary glossary{source, "movingai"};
    const Dialect dialect = movingAiDialect(source.content.tiles);
    std::map<char, Meaning> meanings;
    Map map{size, TileId::Void};
    for (int y = 0; y < size.height; ++y) {
        std::string_view row;
        while (row.empty() && ++line < countOf(lines)) {
            row = trimmed(lines[line]);
        }
        if (row.empty()) {
            source.fail(fmt::format("the file ends after {} of its {} rows; it may have been cut short", y,
                                    size.height),
                        line);
        }
        if (countOf(row) != size.width) {
            source.fail(fmt::format("row {} has {} cells, but the header says {}×{}", y + 1, row.size(),
                                    size.width, size.height),
                        line + 1);
        }
        for (int x = 0; x < size.width; ++x) {
            const auto [known, isNew] = meanings.try_emplace(row[x]);
            if (isNew) {
                const Sighting glyph = Sighting::ofGlyph(asUtf8(row.substr(x, 1)), line + 1, x + 1);
                known->second = glossary.settle(
                    glyph, glossary.find(glyph.from, meaningIn(dialect, QLatin1Char{row[x]})));
            }
            known->second.paint(map, {x, y});
        }
    }
    while (++line < countOf(lines)) {
        if (countOf(trimmed(lines[line])) == size.width) {
            source.fail(fmt::format("this row is one more than the header's height of {}", size.height),
                        line + 1);
        }
    }
    return {{.level = {.tileSet = source.content.tiles, .map = std::move(map)}}};
}

} // namespace mattock
