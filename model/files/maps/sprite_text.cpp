#include "model/files/maps/sprite_text.h"

#include "model/collections.h"
#include "model/limits.h"

#include <fmt/format.h>

namespace mattock {

std::string spriteText(std::string_view sheet, Sprite sprite)
{
    const Orientation turn = sprite.turn();
    return fmt::format("{}{}{},{}{}{}{}", sheet, sheet.empty() ? "" : ":", sprite.cell().x, sprite.cell().y,
                       turn.transposes() ? "d" : "", turn.flipsX() ? "h" : "", turn.flipsY() ? "v" : "");
}

std::optional<Sprite> parseSprite(std::string_view text,
                                  const std::function<std::optional<int>(std::string_view)>& findSheet)
{
    const std::size_t colon = text.rfind(':');
    const std::optional<int> sheet = findSheet(text.substr(0, colon == std::string_view::npos ? 0 : colon));
    text.remove_prefix(colon + 1);
    Orientation turn;
    for (const auto& [letter, code] : {std::pair{'v', 2}, {'h', 1}, {'d', 4}}) {
        if (text.ends_with(letter)) {
            turn.code += code;
            text.remove_suffix(1);
        }
    }
    const std::size_t comma = text.find(',');
    const Point cell{parseInt(text.substr(0, comma)).value_or(-1),
                     parseInt(text.substr(comma + 1)).value_or(-1)};
    if (!sheet || comma == std::string_view::npos || !Rect{0, 0, Sprite::side, Sprite::side}.contains(cell)) {
        return std::nullopt;
    }
    return Sprite{*sheet, cell, turn};
}

Grid<Sprite> readSpriteRows(const JsonNode& rows, int sheetCount, std::optional<Size> size)
{
    const std::vector<JsonNode> lines = rows.items(size ? size->height : limits::kindSide);
    int width = 0;
    for (const JsonNode& line : size ? std::span<const JsonNode>{} : lines) {
        width = std::clamp(countOf(words(line.text())), width, limits::kindSide);
    }
    const std::function findSheet = [sheetCount](std::string_view place) {
        const int sheet = place.empty() ? 0 : parseInt(place).value_or(-1);
        return sheet >= 0 && sheet < sheetCount ? std::optional{sheet} : std::nullopt;
    };
    Grid<Sprite> cells{size.value_or(Size{width, countOf(lines)})};
    for (int y = 0; y < countOf(lines); ++y) {
        const std::string line = lines[y].text();
        const std::vector<std::string_view> spelt = words(line);
        if (countOf(spelt) > cells.width()) {
            lines[y].fail(fmt::format("has {} cells, but may have {}", spelt.size(), cells.width()));
        }
        for (int x = 0; x < countOf(spelt); ++x) {
            const std::optional<Sprite> sprite =
                spelt[x] == "." ? noSprite : parseSprite(spelt[x], findSheet);
            if (!sprite) {
                lines[y].fail(fmt::format(
                    "has '{}' at cell {},{}, which is not a sprite of one of the {} listed, such as 3,1",
                    spelt[x], x, y, counted(sheetCount, "sheet")));
            }
            cells[{x, y}] = *sprite;
        }
    }
    return cells;
}

JsonList writeSpriteRows(const Grid<Sprite>& cells, bool keepsWidth)
{
    JsonList rows;
    for (int y = 0; y < cells.height(); ++y) {
        std::span row = cells.row(y);
        while (!keepsWidth && !row.empty() && row.back() == noSprite) {
            row = row.first(row.size() - 1);
        }
        std::string line;
        for (const Sprite sprite : row) {
            line.append(line.empty() ? "" : " ")
                .append(sprite == noSprite
                            ? "."
                            : spriteText(sprite.sheet() == 0 ? "" : std::to_string(sprite.sheet()), sprite));
        }
        rows.add(line);
    }
    return rows;
}

std::vector<SheetName> readSheetNames(const JsonNode& node)
{
    return transformed(node.itemsOf("sheets", limits::sheets), [](const JsonNode& entry) {
        return SheetName{entry["theme"].name(), entry["sheet"].name()};
    });
}

JsonList writeSheetNames(const std::vector<SheetName>& sheets)
{
    return JsonList::of(sheets, [](const SheetName& name) {
        return JsonObject{}.add("theme", name.theme).add("sheet", name.sheet).line();
    });
}

Point readPixelOffset(const JsonNode& node)
{
    const std::vector<JsonNode> parts = node.items();
    node.expect(parts.size() == 2, "two numbers of pixels, such as [0, -8]");
    return {parts[0].number(-limits::artOffset, limits::artOffset),
            parts[1].number(-limits::artOffset, limits::artOffset)};
}

} // namespace mattock
