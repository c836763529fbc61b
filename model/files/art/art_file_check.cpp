#include "model/files/art/art_file_check.h"

#include "model/art/sheet.h"
#include "model/collections.h"

#include <fmt/format.h>

namespace mattock {

namespace {

class ArtFileChecker {
public:
    ArtFileChecker(Size cells, std::int64_t sprites, int layers)
        : m_cells{cells}, m_sprites{sprites}, m_layers{layers}
    {
    }

    /// Gives the length of a list of sprites. It goes by the text, since a node for each cell would be slow.
    int checkSprites(const JsonNode& list) const
    {
        list.expect(list.isList(), "a list of sprites");
        const std::string text = list.dump();
        const std::string_view inner = std::string_view{text}.substr(1, text.size() - 2);
        const std::vector numbers = inner.empty() ? std::vector<std::string_view>{} : split(inner, ',');
        for (const std::string_view spelt : numbers) {
            checkSprite(list, spelt);
        }
        return countOf(numbers);
    }

    void checkLayer(const JsonNode& layer) const
    {
        const std::vector<JsonNode> rows = layer.items();
        if (countOf(rows) != m_cells.height) {
            layer.fail(fmt::format("must have {}, as the level has", counted(m_cells.height, "row")));
        }
        for (const JsonNode& row : rows) {
            if (checkSprites(row) != m_cells.width) {
                row.fail(fmt::format("must have {}, one for each cell", counted(m_cells.width, "number")));
            }
        }
    }

    void checkEntity(const JsonNode& entity) const
    {
        checkSprites(entity["frames"]);
        if (const auto found = entity.find("found")) {
            checkSprites((*found)["frames"]);
            for (const JsonNode& cell : found->itemsOf("cells")) {
                checkPlace(cell);
                checkSprites(cell["layers"]);
            }
            if (const auto door = found->find("door")) {
                checkDoor(*door);
            }
        }
    }

    void checkDoor(const JsonNode& door) const
    {
        checkPlace(door);
        door["layer"].number(0, m_layers - 1);
        checkSprite(door["shut"], door["shut"].dump());
        checkSprite(door["open"], door["open"].dump());
        if (const JsonNode opened = door["open_layers"]; checkSprites(opened) != m_layers) {
            opened.fail(fmt::format("must have {}, one for each layer", counted(m_layers, "number")));
        }
    }

    void checkRectangle(const JsonNode& rectangle) const
    {
        const std::vector<JsonNode> parts = rectangle.items();
        rectangle.expect(parts.size() == 4, "[x, y, width, height]");
        parts[2].number(1, m_cells.width - parts[0].number(0, m_cells.width - 1));
        parts[3].number(1, m_cells.height - parts[1].number(0, m_cells.height - 1));
    }

private:
    void checkSprite(const JsonNode& holder, std::string_view spelt) const
    {
        if (const int number = parseInt(trimmed(spelt)).value_or(-2); number < -1 || number >= m_sprites) {
            holder.fail(
                fmt::format("has the sprite {}, which is not one of the sheet's {}", spelt, m_sprites));
        }
    }

    void checkPlace(const JsonNode& cell) const
    {
        cell["x"].number(0, m_cells.width - 1);
        cell["y"].number(0, m_cells.height - 1);
    }

    Size m_cells;
    std::int64_t m_sprites;
    int m_layers;
};

} // namespace

void checkArtFile(const JsonNode& file, Size cells, const PictureMeasurer& pixelsOf)
{
    const int side = file.expectFormat("mattock-art")["sprite_size"].number(1, SheetGrid::largest);
    const Size pixels = pixelsOf(file["sheet"].name());
    file["sheet"].expect(pixels.width >= side && pixels.height >= side, "a whole PNG picture");
    if (const auto light = file.find("light")) {
        const Size lit = pixelsOf(light->name());
        const int detail = lit.width / std::max(1, cells.width);
        light->expect(detail > 0 && lit == Size{cells.width * detail, cells.height * detail},
                      "a whole PNG picture with the same square of pixels for each cell");
    }
    const std::vector<JsonNode> layers = file["layers"].items();
    const ArtFileChecker checker{
        cells, std::int64_t{file["sheet_columns"].number(1, pixels.width / side)} * (pixels.height / side),
        countOf(layers)};
    for (const JsonNode& layer : layers) {
        checker.checkLayer(layer);
    }
    for (const JsonNode& frames : file.itemsOf("animations")) {
        checker.checkSprites(frames);
    }
    for (const JsonNode& entity : file["entities"].items()) {
        checker.checkEntity(entity);
    }
    for (const JsonNode& door : file.itemsOf("doors", cells.area())) {
        checker.checkDoor(door);
    }
    for (const std::string_view key : {"collision", "obstacles"}) {
        for (const JsonNode& rectangle : file.itemsOf(key, cells.area())) {
            checker.checkRectangle(rectangle);
        }
    }
}

} // namespace mattock
