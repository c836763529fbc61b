#include "model/files/art/theme_file.h"

#include "model/collections.h"
#include "model/files/art/theme_recipe_json.h"
#include "model/files/bytes/png.h"
#include "model/files/json/json_writer.h"
#include "model/limits.h"
#include "model/problems/problem.h"

#include <fmt/ranges.h>

namespace mattock {

namespace {

constexpr std::string_view themeFormat = "mattock-theme";

std::vector<Sprite> readSprites(const std::vector<JsonNode>& numbers, int spriteCount)
{
    return transformed(numbers, [spriteCount](const JsonNode& number) {
        return static_cast<Sprite>(number.number(0, spriteCount - 1));
    });
}

ArtLayer readLayer(const JsonNode& node, int spriteCount)
{
    ArtLayer layer{.rule = node["rule"].choice(artRuleNames),
                   .joinsOthers = node.find("borders").has_value()};
    node.read(layer.joinsOthers ? "borders" : "joins", layer.neighbours);
    node.read("lift", layer.lift, 0, layer.rule == ArtRule::Blob ? ArtLayer::highestLift : 0);
    layer.face = readSprites(node.itemsOf("face"), spriteCount);
    for (const JsonNode& variants : node["cases"].items()) {
        layer.cases.push_back(readSprites(variants.items(), spriteCount));
    }
    if (countOf(layer.cases) != caseCount(layer.rule)) {
        node.fail(fmt::format("has {}, but the rule '{}' takes {}", counted(countOf(layer.cases), "case"),
                              artRuleNames[layer.rule], caseCount(layer.rule)));
    }
    layer.unknown = node.unknownFields({"rule", "joins", "borders", "lift", "face", "cases"});
    return layer;
}

JsonText writeSprites(const std::vector<Sprite>& sprites)
{
    const auto numbers = transformed(sprites, [](Sprite sprite) { return static_cast<int>(sprite); });
    return JsonText::raw(fmt::format("[{}]", fmt::join(numbers, ",")));
}

JsonText writeLayer(const ArtLayer& layer)
{
    return JsonObject{}
        .add("rule", artRuleNames[layer.rule])
        .addIf(layer.joinsOthers || !layer.neighbours.empty(), layer.joinsOthers ? "borders" : "joins",
               JsonList::of(layer.neighbours).line())
        .addIf(layer.lift > 0, "lift", layer.lift)
        .addIf(!layer.face.empty(), "face", writeSprites(layer.face))
        .add("cases", JsonList::of(layer.cases, writeSprites).line())
        .addUnknown(layer.unknown)
        .line();
}

JsonObject writeOwnFields(const Theme& theme)
{
    JsonObject tiles;
    for (const auto& [tile, layers] : theme.tiles) {
        tiles.add(tile, JsonList::of(layers, writeLayer).block());
    }
    JsonList animations;
    for (const auto& [first, frames] : theme.animations) {
        animations.add(writeSprites(frames));
    }
    JsonObject entities;
    for (const auto& [entity, frames] : theme.entities) {
        entities.add(entity, writeSprites(frames));
    }
    return JsonObject::document(themeFormat)
        .add("name", theme.name)
        .add("sheet", theme.sheetName)
        .add("background", theme.background)
        .add("tiles", tiles.block())
        .add("animations", animations.line())
        .add("entities", entities.block())
        .addUnknown(theme.unknown);
}

} // namespace

Theme readTheme(const JsonNode& file, std::string sheet)
{
    file.expectFormat(themeFormat);
    if (!isWholePng(sheet)) {
        file["sheet"].fail(
            fmt::format("names {}, which is {}", file["sheet"].name(),
                        sheet.empty() ? "missing or empty" : "damaged, cut short or not a PNG picture"));
    }
    const Size grid = spriteGridOf(sheet);
    if (std::min(grid.width, grid.height) < 1 || std::max(grid.width, grid.height) > limits::sprites
        || grid.area() > limits::sprites) {
        file["sheet"].reject(
            fmt::format("a PNG beside this file, with 1 to {} sprites of 16×16", limits::sprites));
    }
    Theme theme{.name = file["name"].name(), .sheet = std::move(sheet), .sheetName = file["sheet"].name()};
    file.read("background", theme.background);
    for (const auto& [tile, layers] : file["tiles"].members()) {
        std::vector<ArtLayer>& art = theme.tiles[tile];
        for (const JsonNode& layer : layers.items()) {
            art.push_back(readLayer(layer, grid.area()));
        }
        if (art.size() > Theme::mostLayers) {
            layers.fail(fmt::format("has more than {} layers", Theme::mostLayers));
        }
    }
    for (const JsonNode& animation : file.itemsOf("animations")) {
        if (const std::vector<Sprite> frames = readSprites(animation.items(), grid.area()); !frames.empty()) {
            theme.animations[frames.front()] = frames;
        }
    }
    for (const auto& [entity, frames] : file["entities"].members()) {
        theme.entities[entity] = readSprites(frames.items(), grid.area());
    }
    theme.unknown = file.unknownFields(
        {"format", "version", "name", "sheet", "background", "tiles", "animations", "entities", "own"});
    return theme;
}

Theme readTheme(const JsonNode& file, const FileSet& files, const std::string& folder, ThemeMaker makeTheme)
{
    const auto sheetOf = [&](const JsonNode& owner) {
        const auto found = files.find(folder + owner["sheet"].name());
        return found == files.end() ? std::string{} : found->second;
    };
    Theme theme = readTheme(file, sheetOf(file.expectFormat(themeFormat)));
    const auto own = file.find("own");
    if (!own) {
        return theme;
    }
    ThemeRecipe recipe{std::move(theme), (*own)["sheet"].name(), sheetOf(*own)};
    readThemeRecipe(*own, recipe);
    try {
        return makeTheme(std::move(recipe));
    } catch (const Failure& failure) {
        own->fail("cannot be used: " + failure.problem().message);
    }
}

FileSet writeTheme(const Theme& theme)
{
    if (!theme.recipe) {
        return writePackedTheme(theme);
    }
    const ThemeRecipe recipe = recipeOf(theme);
    return {
        {std::string{themeFileName}, writeOwnFields(recipe.base).add("own", writeThemeRecipe(recipe)).file()},
        {recipe.base.sheetName, recipe.base.sheet},
        {recipe.sheetName, recipe.sheet}};
}

FileSet writePackedTheme(const Theme& theme)
{
    return {{std::string{themeFileName}, writeOwnFields(theme).file()}, {theme.sheetName, theme.sheet}};
}

} // namespace mattock
