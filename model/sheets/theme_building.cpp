#include "model/sheets/theme_building.h"

#include "model/art/flat_theme.h"
#include "model/collections.h"
#include "model/files/art/sheet_json.h"
#include "model/files/art/theme_file.h"
#include "model/files/art/theme_plan.h"
#include "model/files/saving/free_paths.h"
#include "model/limits.h"
#include "model/sheets/wall_sets.h"

#include <fmt/format.h>

namespace mattock {

namespace {

QImage pictureOfPlanned(const PlannedSprite& sprite, const CutSheet& sheet)
{
    const int side = sheet.grid().size;
    if (sprite.copied || (sheet.picture().isNull() && sheet.sheet().collection.empty())) {
        // A sheet that is missing gives the hatching that stands for any lost sprite.
        return sheet.cellOf({.sprite = {0, sprite.copied.value_or(Point{})}}, side);
    }
    const auto fromSet = sprite.isOverhang ? overhangOfCornerSet : spriteFromSet;
    return fromSet(sheet, *sprite.pick, sprite.mask).copy(0, 0, side, side);
}

} // namespace

std::string freePictureFile(const Theme& theme, const std::string& stem)
{
    std::string dashedStem = lowered(stem);
    std::ranges::replace(dashedStem, ' ', '-');
    // The designer's own spelling stays, unless some system would refuse it.
    const std::string safe = fileStemFor(stem) == dashedStem ? stem : fileStemFor(stem);
    const std::vector<std::string> taken = transformed(pictureFilesOf(theme), lowered);
    std::string file = safe + ".png";
    for (int number = 2; contains(taken, lowered(file)); ++number) {
        file = fmt::format("{}-{}.png", safe, number);
    }
    return file;
}

Theme buildTheme(ThemeRecipe recipe)
{
    ThemePlan plan = planTheme(std::move(recipe));
    if (plan.sprites.empty()) {
        return std::move(plan.theme);
    }
    Theme& theme = plan.theme;
    std::map<std::string, CutSheet> sheets;
    const auto pictures = transformed(plan.sprites, [&](const PlannedSprite& sprite) {
        const TilePick& pick = *sprite.pick;
        const CutSheet& sheet =
            sheets.try_emplace(pick.sheet, theme.sheets.at(theme.findSheet(pick.sheet).value_or(0)))
                .first->second;
        return resizedSprite(pictureOfPlanned(sprite, sheet), theme.spriteSize);
    });
    Sheet& composed = theme.sheets.back();
    composed.image =
        sheetImageOf(freePictureFile(theme, composed.name), pngOfSprites(pictures, composed.cells().width));
    return std::move(theme);
}

Sheet newSheet(const Theme& theme, const std::string& fileName, std::string png, SheetGrid grid)
{
    decodeSheet(png, fileName);
    const std::string stem = fileName.substr(0, fileName.rfind('.'));
    if (constexpr int most = limits::sheets - 3; countOf(theme.sheets) > most) {
        throw Failure{"bad-sheet", fmt::format("a theme can have at most {} sheets", most)};
    }
    return sheetOf(theme.freeSheetName(trimmed(stem).empty() ? "sheet" : stem),
                   sheetImageOf(freePictureFile(theme, stem), std::move(png)), grid);
}

Theme withSheet(const Theme& theme, Sheet sheet)
{
    ThemeRecipe recipe = recipeOf(theme);
    if (const std::optional<int> place = recipe.base.findSheet(sheet.name)) {
        recipe.base.sheets[*place] = std::move(sheet);
    } else {
        recipe.base.sheets.push_back(std::move(sheet));
    }
    return buildTheme(std::move(recipe));
}

ThemeRecipe newRecipe(const std::string& name, const Theme& lender)
{
    // What is borrowed is enlarged as it is drawn, and need not be stored so.
    Theme borrowed = lender;
    if (spritesOffMainSheet(lender).empty()) {
        borrowed.spriteSize = lender.sheets.front().grid.size;
    }
    ThemeRecipe recipe{flattenedTheme(borrowed)};
    recipe.base.spriteSize = lender.spriteSize;
    recipe.base.name = name;
    recipe.base.sheets.resize(1);
    recipe.base.sheets.front().image.file = borrowedSheetFile;
    // Any theme shows the props of another.
    recipe.base.props.clear();
    recipe.base.unknown.clear();
    return recipe;
}

Theme flattenedTheme(const Theme& theme)
{
    const Sheet& main = theme.sheets.front();
    Theme flat = tilesAndEntitiesOf(theme);
    std::erase_if(flat.sheets, std::mem_fn(&Sheet::isComposed));
    std::map<Sprite, int> added;
    for (const Sprite sprite : spritesOffMainSheet(theme)) {
        added.try_emplace(sprite, main.count() + countOf(added));
    }
    if (!added.empty() || main.grid.size != theme.spriteSize) {
        const auto sheets = transformed(theme.sheets, [](const Sheet& sheet) { return CutSheet{sheet}; });
        std::vector<QImage> pictures(main.count() + added.size());
        for (int number = 0; number < main.count(); ++number) {
            pictures[number] = sheets.front().cellOf({.sprite = {0, main.cellOf(number)}}, theme.spriteSize);
        }
        for (const auto& [sprite, number] : added) {
            pictures[number] = sheets.at(sprite.sheet()).cellOf({sprite}, theme.spriteSize);
        }
        flat.sheets.front() = sheetOf(
            main.name,
            sheetImageOf(main.image.file, pngOfSprites(pictures, main.grid.cellsIn(main.image.size).width)),
            {theme.spriteSize});
        flat.changeSprites([&](Sprite sprite) {
            const auto moved = added.find(sprite);
            return Sprite{0, flat.sheets.front().cellOf(moved != added.end() ? moved->second
                                                                             : main.numberOf(sprite.cell()))};
        });
    }
    flat.props = theme.props;
    return flat;
}

} // namespace mattock
