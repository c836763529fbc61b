#include "model/formats/maps/map_source.h"
#include "model/formats/storage/text_decoding.h"
#include "model/problem.h"

#include <fmt/core.h>

namespace mattock {

namespace {

std::optional<Meaning> meaningOf(char glyph, const Mapping& mapping)
{
    if (const Meaning* mapped = mapping.find({&glyph, 1})) {
        return *mapped;
    }
    for (const auto& [glyphs, tile] :
         {std::pair{"@OT", TileId::Wall}, {".GS", TileId::Floor}, {"W", TileId::Water}}) {
        if (contains(std::string_view{glyphs}, glyph)) {
            return Meaning{tile};
        }
    }
    return mapping.rest() != nullptr ? std::optional{*mapping.rest()} : std::nullopt;
}

} // namespace

std::vector<FoundMap> readMovingAiMap(const MapSource& source)
{
    const std::string text = decodeText(source.bytes);
    const std::vector<std::string_view> lines = split(text, '\n');
    Size size;
    int line = 0;
    for (; line < countOf(lines) && lowered(trimmed(lines[line])) != "map"; ++line) {
        if (const std::vector<std::string_view> header = words(lines[line]); header.size() == 2) {
            size.width = lowered(header[0]) == "width" ? parseInt(header[1]).value_or(0) : size.width;
            size.height = lowered(header[0]) == "height" ? parseInt(header[1]).value_or(0) : size.height;
        }
    }
    checkMapSize(source, size);
    Map map{size, TileId::Void};
    for (int y = 0; y < size.height; ++y) {
        std::string_view row;
        while (row.empty() && ++line < countOf(lines)) {
            row = trimmed(lines[line]);
        }
        if (countOf(row) != size.width) {
            throw Failure::inFile(source.file,
                                  fmt::format("row {} has {} cells, but the header says {}×{}", y + 1,
                                              row.size(), size.width, size.height),
                                  line + 1);
        }
        for (int x = 0; x < size.width; ++x) {
            const auto meaning = meaningOf(row[x], source.mapping);
            if (!meaning) {
                throw Failure::inFile(
                    source.file,
                    fmt::format("unknown glyph '{0}'; name its tile with --map '{0}=rubble'",
                                asUtf8(row.substr(x, 1))),
                    line + 1, x + 1);
            }
            meaning->paint(map, {x, y});
        }
    }
    return {{.level = {.tileSet = source.content.tiles, .map = std::move(map)}}};
}

} // namespace mattock
