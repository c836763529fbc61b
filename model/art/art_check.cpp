#include "model/art/art_check.h"

#include "model/art/entity_art.h"
#include "model/art/theme_recipe.h"
#include "model/collections.h"
#include "model/limits.h"

#include <fmt/format.h>

#include <set>

namespace mattock {

namespace {

std::string describeSheet(const SheetName& name)
{
    return fmt::format("the sheet '{}' of the theme '{}'", name.sheet, name.theme);
}

/// Why a sheet cannot show one of its cells.
Problem lackOf(const Sheet& sheet, const SheetName& name, Point cell)
{
    const auto own = sheet.collection.find(sheet.numberOf(cell));
    const SheetImage& image = own != sheet.collection.end() ? own->second : sheet.image;
    if (image.isSound() || image.file.empty()) {
        return {.rule = "resized-sheet",
                .message = fmt::format("{} no longer has the sprite at column {}, row {}",
                                       describeSheet(name), cell.x, cell.y)};
    }
    return {.rule = "missing-sheet",
            .message =
                fmt::format("{}, {}, is {}", image.file, describeSheet(name),
                            image.png ? fmt::format("cut short, not a PNG picture, or over {} pixels a side",
                                                    limits::sheetSide)
                                      : "missing")};
}

Problem absenceOf(const SheetName& name)
{
    return {.rule = "missing-sheet", .message = describeSheet(name) + " is not in the project"};
}

/// One for each sheet that lacks a sprite of the theme's. `sheets` are those that its sprites count.
Problems lacksOfTheme(const Theme& theme, const std::vector<Sheet>& sheets)
{
    Problems problems;
    std::set<int> told;
    theme.forEachSprite([&](Sprite sprite) {
        const Sheet& sheet = sheets.at(sprite.sheet());
        if (!sheet.isComposed && !sheet.sourceOf(sprite.cell()) && told.insert(sprite.sheet()).second) {
            problems.push_back(lackOf(sheet, {theme.name, sheet.name}, sprite.cell()));
        }
    });
    const auto checkPick = [&](const TilePick& pick) {
        const Sheet* sheet = findNamed(theme.sheets, pick.sheet);
        for (const std::optional<Point>& cell : pick.cells) {
            if (sheet != nullptr && cell && !sheet->sourceOf(*cell)) {
                const Problem problem = lackOf(*sheet, {theme.name, sheet->name}, *cell);
                if (!contains(transformed(problems, std::mem_fn(&Problem::message)), problem.message)) {
                    problems.push_back(problem);
                }
                return;
            }
        }
    };
    if (theme.recipe) {
        for (const auto& [tile, pick] : theme.recipe->tiles) {
            checkPick(pick);
        }
    }
    return problems;
}

} // namespace

Problems checkSheets(const Theme& theme)
{
    Problems problems = lacksOfTheme(theme, theme.sheets);
    std::erase_if(problems, [](const Problem& problem) { return problem.rule == "missing-sheet"; });
    for (const Sheet& sheet : theme.sheets) {
        const SheetName name{theme.name, sheet.name};
        for (const auto& [number, image] : sheet.collection) {
            if (!image.isSound()) {
                problems.push_back(lackOf(sheet, name, sheet.cellOf(number)));
            }
        }
        if (sheet.isComposed || !sheet.collection.empty()) {
            continue;
        }
        if (!sheet.image.isSound()) {
            problems.push_back(lackOf(sheet, name, {}));
        } else if (const Size now = sheet.image.size; now != sheet.expected) {
            problems.push_back(
                {.severity = Severity::Warning,
                 .rule = "resized-sheet",
                 .message = fmt::format(
                     "{}, {}, was {}×{} pixels and is now {}×{}; its sprites keep their columns and rows",
                     sheet.image.file, describeSheet(name), sheet.expected.width, sheet.expected.height,
                     now.width, now.height)});
        }
    }
    return problems;
}

Problems checkArt(const MapArt& art, const ThemeSet& themes)
{
    Problems problems;
    for (const std::string& name : art.themes) {
        if (themes.named(name).name != name) {
            problems.push_back(
                {.rule = "missing-theme", .message = fmt::format("there is no theme '{}'", name)});
        }
    }
    const std::vector<int> places = themes.placesOf(art.sheets);
    std::set<int> told;
    Sprite last;
    for (const ArtLayer& layer : art.layers) {
        for (const Point cell : layer.cells.bounds()) {
            const Sprite sprite = layer.cells[cell];
            if (sprite == noSprite || std::exchange(last, sprite) == sprite
                || themes.sheets()[places[sprite.sheet()]].sourceOf(sprite.cell())
                || !told.insert(sprite.sheet()).second) {
                continue;
            }
            const SheetName& name = art.sheets[sprite.sheet()];
            Problem problem = themes.findSheet(name)
                                  ? lackOf(themes.sheets()[places[sprite.sheet()]], name, sprite.cell())
                                  : absenceOf(name);
            problem.message = fmt::format("the layer '{}' cannot be shown: {}", layer.name, problem.message);
            problem.cell = cell;
            problems.push_back(std::move(problem));
        }
    }
    return problems;
}

Problems checkSprites(const Grid<Sprite>& picture, const std::vector<SheetName>& sheets,
                      const ThemeList& themes)
{
    Problems problems;
    std::set<int> told;
    for (const Sprite sprite : picture.cells()) {
        if (sprite == noSprite) {
            continue;
        }
        const SheetName& name = sheets.at(sprite.sheet());
        const auto theme = std::ranges::find(themes, name.theme, &Theme::name);
        const Sheet* sheet = theme != themes.end() ? findNamed((*theme)->sheets, name.sheet) : nullptr;
        if ((sheet == nullptr || !sheet->sourceOf(sprite.cell())) && told.insert(sprite.sheet()).second) {
            problems.push_back(sheet != nullptr ? lackOf(*sheet, name, sprite.cell()) : absenceOf(name));
        }
    }
    return problems;
}

void requireWholeArt(const MapArt& art, const ThemeSet& themes)
{
    Problems problems = checkArt(art, themes);
    for (const Theme& theme : themes.all()) {
        if (&theme == &themes.main() || contains(art.themes, theme.name)) {
            std::ranges::move(lacksOfTheme(theme, themes.sheets()), std::back_inserter(problems));
        }
    }
    if (!problems.empty()) {
        throw Failure{problems.front()};
    }
}

void requireWholeArt(const Map& map, const ThemeSet& themes)
{
    requireWholeArt(map.art, themes);
    for (const Entity& entity : map.entities) {
        const PropPicture picture = propPictureOf(entity, map.art, themes).value_or(PropPicture{});
        for (const Sprite sprite : picture.cells.cells()) {
            if (sprite != noSprite && !themes.sheetOf(sprite).sourceOf(sprite.cell())) {
                Problem problem =
                    lackOf(themes.sheetOf(sprite), themes.nameOfSheet(sprite.sheet()), sprite.cell());
                problem.message =
                    fmt::format("the prop '{}' cannot be shown: {}", entity.kind->name, problem.message);
                problem.cell = entity.at;
                throw Failure{problem};
            }
        }
    }
}

} // namespace mattock
