#include "model/files/art/sheet_json.h"

#include "model/collections.h"
#include "model/files/bytes/png.h"
#include "model/files/maps/map_extras_json.h"
#include "model/files/maps/sprite_text.h"
#include "model/limits.h"

namespace mattock {

namespace {

Size readPixelSize(const JsonNode& node)
{
    const Point size = readCell(node, {limits::sheetSide + 1, limits::sheetSide + 1});
    node.expect(size.x > 0 && size.y > 0, "a width and a height in pixels, such as [32, 64]");
    return {size.x, size.y};
}

SheetImage readSheetImage(const JsonNode& name, const PictureFinder& findPicture)
{
    SheetImage image = sheetImageOf(name.name(), findPicture(name.name()));
    // One that is missing may be saved under that name later.
    const auto leadsElsewhere = [](std::string_view part) {
        return part.empty() || part.starts_with('.') || part.find_first_of(":\\") != std::string_view::npos;
    };
    name.expect(image.png || std::ranges::none_of(split(image.file, '/'), leadsElsewhere),
                "a file in the theme's own folder");
    if (std::max(image.size.width, image.size.height) > limits::sheetSide) {
        image.size = {};
    }
    return image;
}

void readSheetAnimations(const JsonNode& node, Sheet& sheet)
{
    constexpr Size anyCell{Sprite::side, Sprite::side};
    for (const JsonNode& animation : node.itemsOf("animations")) {
        sheet.animations[readCell(animation["cell"], anyCell)] =
            transformed(animation["frames"].items(), [anyCell](const JsonNode& frame) {
                return AnimationFrame{readCell(frame["cell"], anyCell),
                                      frame["ms"].number(0, limits::statistic)};
            });
    }
}

JsonText writeSheetAnimation(const std::pair<const Point, std::vector<AnimationFrame>>& animation)
{
    const auto writeFrame = [](AnimationFrame frame) {
        return JsonObject{}.add("cell", frame.cell).add("ms", frame.milliseconds).line();
    };
    return JsonObject{}
        .add("cell", animation.first)
        .add("frames", JsonList::of(animation.second, writeFrame).line())
        .line();
}

} // namespace

SheetImage sheetImageOf(std::string file, std::optional<std::string> png)
{
    if (!png) {
        return {std::move(file)};
    }
    const Size size = isWholePng(*png) ? pixelSizeOf(*png) : Size{};
    // A gibibyte of pixels is the most that is decoded.
    const bool isTooLarge = std::int64_t{size.width} * size.height > (std::int64_t{1} << 28U);
    return {std::move(file), std::make_shared<const std::string>(std::move(*png)),
            isTooLarge ? Size{} : size};
}

Sheet sheetOf(std::string name, SheetImage image, SheetGrid grid)
{
    const Size size = image.size;
    return {std::move(name), std::move(image), grid, size};
}

Sheet readSheet(const JsonNode& node, int size, const PictureFinder& findPicture,
                std::vector<std::string_view> ownKeys)
{
    Sheet sheet{.grid = {size}};
    for (const auto& [key, file] : node.membersOf("images")) {
        const int number = parseInt(key).value_or(-1);
        if (number < 0 || number >= Sprite::side * Sprite::side) {
            file.fail("must go by a sprite's number");
        }
        sheet.collection[number] = readSheetImage(file, findPicture);
    }
    if (sheet.collection.empty()) {
        sheet.image = readSheetImage(node["sheet"], findPicture);
        sheet.name = sheet.image.file.substr(0, sheet.image.file.rfind('.'));
    }
    if (sheet.name.empty() || node.find("name")) {
        sheet.name = node["name"].name();
    }
    node.read("sprite_size", sheet.grid.size, SheetGrid::smallest, SheetGrid::largest);
    node.read("margin", sheet.grid.margin, 0, SheetGrid::largest);
    node.read("spacing", sheet.grid.spacing, 0, SheetGrid::largest);
    node.read("tile_size", sheet.grid.tile, [](const JsonNode& tile) {
        const Size pixels = readPixelSize(tile);
        tile.expect(std::min(pixels.width, pixels.height) >= SheetGrid::smallest, "at least 4 pixels a side");
        return pixels;
    });
    node.read("offset", sheet.grid.offset, readPixelOffset);
    sheet.expected = sheet.image.size;
    node.read("pixels", sheet.expected, readPixelSize);
    node.read("transparent", sheet.transparent, &JsonNode::color);
    readSheetAnimations(node, sheet);
    ownKeys.insert(ownKeys.end(), {"name", "sheet", "images", "sprite_size", "margin", "spacing", "tile_size",
                                   "offset", "pixels", "transparent", "animations"});
    sheet.unknown = node.unknownFields(ownKeys);
    return sheet;
}

JsonObject writeSheet(const Sheet& sheet)
{
    JsonObject images;
    for (const auto& [number, image] : sheet.collection) {
        images.add(std::to_string(number), image.file);
    }
    const SheetGrid& grid = sheet.grid;
    return JsonObject{}
        .add("name", sheet.name)
        .addIf(sheet.collection.empty(), "sheet", sheet.image.file)
        .addIf(sheet.expected.area() > 0, "pixels", Point{sheet.expected.width, sheet.expected.height})
        .add("sprite_size", grid.size)
        .add("margin", grid.margin)
        .add("spacing", grid.spacing)
        .addIf(grid.tile.has_value(), "tile_size", Point{grid.spriteSize().width, grid.spriteSize().height})
        .addIf(grid.offset != Point{}, "offset", grid.offset)
        .addIf(sheet.transparent.has_value(), "transparent", JsonText::orNull(sheet.transparent))
        .addIf(!sheet.collection.empty(), "images", images.block())
        .addIf(!sheet.animations.empty(), "animations",
               JsonList::of(sheet.animations, writeSheetAnimation).block())
        .addUnknown(sheet.unknown);
}

} // namespace mattock
