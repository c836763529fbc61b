#include "model/files/art/art_file_check.h"

#include "model/art/sheet.h"
#include "model/collections.h"

#include <fmt/format.h>

namespace mattock {

namespace {

/// Gives the length of a list of sprites. It goes by the text, since a node for each cell would be slow.
int checkSpriteNumbers(const JsonNode& list, std::int64_t sprites)
{
    list.expect(list.isList(), "a list of sprites");
    const std::string text = list.dump();
    const std::string_view inner = std::string_view{text}.substr(1, text.size() - 2);
    const std::vector numbers = inner.empty() ? std::vector<std::string_view>{} : split(inner, ',');
    for (const std::string_view spelt : numbers) {
        if (const int number = parseInt(trimmed(spelt)).value_or(-2); number < -1 || number >= sprites) {
            list.fail(fmt::format("has the sprite {}, which is not one of the sheet's {}", spelt, sprites));
        }
    }
    return countOf(numbers);
}

} // namespace

void checkArtFile(const JsonNode& file, Size cells, Size pixels)
{
    const int side = file.expectFormat("mattock-art")["sprite_size"].number(1, SheetGrid::largest);
    file["sheet"].expect(pixels.width >= side && pixels.height >= side, "a whole PNG picture");
    const std::int64_t sprites =
        std::int64_t{file["sheet_columns"].number(1, pixels.width / side)} * (pixels.height / side);
    for (const JsonNode& layer : file["layers"].items()) {
        const std::vector<JsonNode> rows = layer.items();
        if (countOf(rows) != cells.height) {
            layer.fail(fmt::format("must have {}, as the level has", counted(cells.height, "row")));
        }
        for (const JsonNode& row : rows) {
            if (checkSpriteNumbers(row, sprites) != cells.width) {
                row.fail(fmt::format("must have {}, one for each cell", counted(cells.width, "number")));
            }
        }
    }
    for (const JsonNode& frames : file.itemsOf("animations")) {
        checkSpriteNumbers(frames, sprites);
    }
    for (const JsonNode& entity : file["entities"].items()) {
        checkSpriteNumbers(entity["frames"], sprites);
    }
}

} // namespace mattock
