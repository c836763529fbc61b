#include "model/files/art/theme_file.h"

#include "model/collections.h"
#include "model/files/art/sheet_json.h"
#include "model/files/art/theme_recipe_json.h"
#include "model/files/bytes/png.h"
#include "model/files/json/json_writer.h"
#include "model/files/maps/sprite_text.h"
#include "model/limits.h"
#include "model/problems/problem.h"

#include <fmt/ranges.h>

namespace mattock {

namespace {

constexpr std::string_view themeFormat = "mattock-theme";

/// A number in the main sheet, or text that names its sheet.
Sprite readThemeSprite(const JsonNode& node, const Theme& theme)
{
    if (!node.isText()) {
        const Sheet& main = theme.sheets.front();
        return {0, main.cellOf(node.number(0, main.count() - 1))};
    }
    const std::optional<Sprite> sprite = parseSprite(node.text(), [&theme](std::string_view sheet) {
        return theme.findSheet(sheet.empty() ? mainSheetName : sheet);
    });
    if (!sprite) {
        node.reject("a sprite's number, or SHEET:COLUMN,ROW with one of the theme's sheets");
    }
    return *sprite;
}

std::vector<Sprite> readSprites(const std::vector<JsonNode>& sprites, const Theme& theme)
{
    return transformed(sprites, [&theme](const JsonNode& sprite) { return readThemeSprite(sprite, theme); });
}

Grid<Sprite> readPropPicture(const JsonNode& node, const Theme& theme)
{
    const std::vector<JsonNode> rows = node.items(limits::kindSide);
    Grid<Sprite> picture{{rows.empty() ? 0 : countOf(rows.front().items(limits::kindSide)), countOf(rows)}};
    node.expect(!picture.empty(), "a list of rows of sprites");
    for (int y = 0; y < picture.height(); ++y) {
        const std::vector<JsonNode> cells = rows[y].items();
        rows[y].expect(countOf(cells) == picture.width(), "as long as the first row");
        std::ranges::transform(cells, picture.row(y).begin(), [&theme](const JsonNode& cell) {
            return cell.dump() == "null" ? noSprite : readThemeSprite(cell, theme);
        });
    }
    return picture;
}

DerivedLayer readLayer(const JsonNode& node, const Theme& theme)
{
    DerivedLayer layer{.rule = node["rule"].choice(artRuleNames),
                       .joinsOthers = node.find("borders").has_value()};
    node.read(layer.joinsOthers ? "borders" : "joins", layer.neighbours);
    node.read("lift", layer.lift, 0, layer.rule == ArtRule::Blob ? DerivedLayer::highestLift : 0);
    layer.face = readSprites(node.itemsOf("face"), theme);
    for (const JsonNode& variants : node["cases"].items()) {
        layer.cases.push_back(readSprites(variants.items(), theme));
    }
    if (countOf(layer.cases) != caseCount(layer.rule)) {
        node.fail(fmt::format("has {}, but the rule '{}' takes {}", counted(countOf(layer.cases), "case"),
                              artRuleNames[layer.rule], caseCount(layer.rule)));
    }
    layer.unknown = node.unknownFields({"rule", "joins", "borders", "lift", "face", "cases"});
    return layer;
}

JsonText writeSprites(std::span<const Sprite> sprites, const Theme& theme)
{
    const auto spelt = transformed(sprites, [&theme](Sprite sprite) {
        if (sprite == noSprite) {
            return JsonText::null().text();
        }
        const Sheet& sheet = theme.sheets.at(sprite.sheet());
        const bool hasNumber = sprite == Sprite{0, sprite.cell()} && sheet.sourceOf(sprite.cell());
        return (hasNumber ? JsonText{sheet.numberOf(sprite.cell())}
                          : JsonText{spriteText(sheet.name, sprite)})
            .text();
    });
    return JsonText::raw(fmt::format("[{}]", fmt::join(spelt, ",")));
}

JsonText writeLayer(const DerivedLayer& layer, const Theme& theme)
{
    const auto write = [&theme](const std::vector<Sprite>& sprites) { return writeSprites(sprites, theme); };
    return JsonObject{}
        .add("rule", artRuleNames[layer.rule])
        .addIf(layer.joinsOthers || !layer.neighbours.empty(), layer.joinsOthers ? "borders" : "joins",
               JsonList::of(layer.neighbours).line())
        .addIf(layer.lift > 0, "lift", layer.lift)
        .addIf(!layer.face.empty(), "face", write(layer.face))
        .add("cases", JsonList::of(layer.cases, write).line())
        .addUnknown(layer.unknown)
        .line();
}

JsonText writeProps(const Theme& theme)
{
    JsonObject props;
    for (const auto& [kind, picture] : theme.props) {
        JsonList rows;
        for (int y = 0; y < picture.height(); ++y) {
            rows.add(writeSprites(picture.row(y), theme));
        }
        props.add(kind, rows.line());
    }
    return props.block();
}

/// `listed` are the sheets that have no other place in the file.
JsonObject writeBaseFields(const Theme& theme, std::span<const Sheet> listed)
{
    JsonObject tiles;
    for (const auto& [tile, layers] : theme.tiles) {
        tiles.add(tile, JsonList::of(layers, [&theme](const DerivedLayer& layer) {
                            return writeLayer(layer, theme);
                        }).block());
    }
    JsonList animations;
    for (const auto& [first, frames] : theme.animations) {
        animations.add(writeSprites(frames, theme));
    }
    JsonObject entities;
    for (const auto& [entity, frames] : theme.entities) {
        entities.add(entity, writeSprites(frames, theme));
    }
    const Sheet& main = theme.sheets.front();
    const bool statesSize = theme.spriteSize != usualSpriteSize || theme.sheets.size() > 1;
    return JsonObject::document(themeFormat)
        .add("name", theme.name)
        .addIf(statesSize, "sprite_size", theme.spriteSize)
        .add("sheet", main.image.file)
        .addIf(main.grid.size != theme.spriteSize, "sheet_sprite_size", main.grid.size)
        .addIf(!listed.empty(), "sheets",
               JsonList::of(listed, [](const Sheet& sheet) { return writeSheet(sheet).block(); }).block())
        .add("background", theme.background)
        .add("tiles", tiles.block())
        .add("animations", animations.line())
        .add("entities", entities.block())
        .addIf(!theme.props.empty(), "props", writeProps(theme))
        .addUnknown(theme.unknown);
}

Sheet readMainSheet(const JsonNode& file, int size, const PictureFinder& findPicture)
{
    const JsonNode name = file["sheet"];
    file.read("sheet_sprite_size", size, SheetGrid::smallest, SheetGrid::largest);
    Sheet sheet =
        sheetOf(std::string{mainSheetName}, sheetImageOf(name.name(), findPicture(name.name())), {size});
    if (!sheet.image.isSound()) {
        name.fail(fmt::format("names {}, which is {}", name.name(),
                              !sheet.image.png || sheet.image.png->empty()
                                  ? "missing or empty"
                                  : "damaged, cut short or not a PNG picture"));
    }
    const Size grid = sheet.grid.cellsIn(sheet.image.size);
    if (std::min(grid.width, grid.height) < 1 || std::max(grid.width, grid.height) > limits::sprites
        || grid.area() > limits::sprites) {
        name.reject(
            fmt::format("a PNG beside this file, with 1 to {0} sprites of {1}×{1}", limits::sprites, size));
    }
    return sheet;
}

/// A theme that states no size has that of its `own` sheet.
void readSheets(const JsonNode& file, const PictureFinder& findPicture, Theme& theme)
{
    file.read("sprite_size", theme.spriteSize, SheetGrid::smallest, SheetGrid::largest);
    theme.sheets.push_back(readMainSheet(file, theme.spriteSize, findPicture));
    // A theme with no sheet of the designer's names its main one there.
    const auto isMain = [](const JsonNode& own) {
        const std::optional<JsonNode> name = own.find("name");
        return name && name->name() == mainSheetName && !own.find("sheet") && !own.find("images");
    };
    if (const auto own = file.find("own"); own && !isMain(*own)) {
        Sheet sheet = readSheet(*own, theme.spriteSize, findPicture, {recipeKeys.begin(), recipeKeys.end()});
        sheet.name = theme.freeSheetName(sheet.name);
        theme.spriteSize = file.find("sprite_size") ? theme.spriteSize : sheet.grid.size;
        theme.sheets.push_back(std::move(sheet));
    }
    for (const JsonNode& entry : file.itemsOf("sheets", limits::sheets - 3)) {
        Sheet sheet = readSheet(entry, theme.spriteSize, findPicture);
        if (theme.findSheet(sheet.name)) {
            entry.fail(fmt::format("repeats the name '{}'; rename one", sheet.name));
        }
        theme.sheets.push_back(std::move(sheet));
    }
}

} // namespace

Theme readTheme(const JsonNode& file, const FileSet& files, const std::string& folder, ThemeMaker makeTheme)
{
    Theme theme{.name = file.expectFormat(themeFormat)["name"].name()};
    const auto findPicture = [&](const std::string& name) {
        const auto found = files.find(folder + name);
        return found == files.end() ? std::nullopt : std::optional{found->second};
    };
    readSheets(file, findPicture, theme);
    file.read("background", theme.background);
    for (const auto& [tile, layers] : file["tiles"].members()) {
        std::vector<DerivedLayer>& art = theme.tiles[tile];
        for (const JsonNode& layer : layers.items()) {
            art.push_back(readLayer(layer, theme));
        }
        if (art.size() > Theme::mostLayers) {
            layers.fail(fmt::format("has more than {} layers", Theme::mostLayers));
        }
    }
    for (const JsonNode& animation : file.itemsOf("animations")) {
        if (const std::vector<Sprite> frames = readSprites(animation.items(), theme); !frames.empty()) {
            theme.animations[frames.front()] = frames;
        }
    }
    for (const auto& [entity, frames] : file["entities"].members()) {
        theme.entities[entity] = readSprites(frames.items(), theme);
    }
    for (const auto& [kind, picture] : file.membersOf("props")) {
        theme.props[kind] = readPropPicture(picture, theme);
    }
    theme.unknown =
        file.unknownFields({"format", "version", "name", "sprite_size", "sheet", "sheet_sprite_size",
                            "sheets", "background", "tiles", "animations", "entities", "props", "own"});
    const auto own = file.find("own");
    if (!own) {
        return theme;
    }
    ThemeRecipe recipe = readThemeRecipe(*own, std::move(theme));
    try {
        return makeTheme(std::move(recipe));
    } catch (const Failure& failure) {
        own->fail("cannot be used: " + failure.problem().message);
    }
}

FileSet writeTheme(const Theme& theme)
{
    const ThemeRecipe recipe = recipeOf(theme);
    const std::span sheets{recipe.base.sheets};
    const bool isFirstInOwn = recipe.hasPicks() && sheets.size() > 1;
    JsonObject file = writeBaseFields(recipe.base, sheets.subspan(isFirstInOwn ? 2 : 1));
    if (recipe.hasPicks()) {
        file.add("own", writeThemeRecipe(recipe));
    }
    FileSet files{{std::string{themeFileName}, file.file()}};
    for (const Sheet& sheet : sheets) {
        for (const SheetImage* image : sheet.images()) {
            if (image->png) {
                files[image->file] = *image->png;
            }
        }
    }
    return files;
}

std::vector<std::string> pictureFilesOf(const Theme& theme)
{
    std::vector<std::string> files;
    for (const Sheet& sheet : theme.sheets) {
        if (!sheet.isComposed) {
            std::ranges::transform(sheet.images(), std::back_inserter(files), &SheetImage::file);
        }
    }
    return files;
}

} // namespace mattock
