#include "model/sheets/theme_building.h"

#include "model/files/bytes/free_paths.h"
#include "model/sheets/wall_sets.h"

namespace mattock {

Theme buildTheme(ThemeRecipe recipe)
{
    const CutSheet sheet{decodeSheet(recipe.sheet, recipe.sheetName), recipe.grid};
    ThemePlan plan = planTheme(std::move(recipe));
    std::vector<QImage> pictures;
    for (const PlannedSprite& sprite : plan.sprites) {
        const auto fromSet = sprite.isOverhang ? overhangOfCornerSet : spriteFromSet;
        pictures.push_back(sprite.set != nullptr ? fromSet(sheet, *sprite.set, sprite.mask)
                                                 : sheet.spriteAt(sprite.cell));
    }
    plan.theme.sheet = extendedSheet(plan.theme.sheet, pictures);
    return std::move(plan.theme);
}

ThemeRecipe newRecipe(const std::string& name, const Theme& lender, const std::string& fileName,
                      std::string png)
{
    ThemeRecipe recipe{lender, fileStemFor(fileName.substr(0, fileName.rfind('.'))) + ".png", std::move(png)};
    recipe.base.name = name;
    // No name that `fileStemFor` gives has a dot in it, so the two sheets cannot clash.
    recipe.base.sheetName = "borrowed.sheet.png";
    recipe.base.recipe.reset();
    recipe.base.unknown.clear();
    return recipe;
}

} // namespace mattock
