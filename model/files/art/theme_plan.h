#pragma once

#include "model/art/theme_recipe.h"

// All of making a theme from a designer's sheet that needs no pixels.
namespace mattock {

/// A sprite that no sheet holds as it is needed: a case of a set, or a copy of a cell.
struct PlannedSprite {
    /// It lies in the theme's recipe.
    const TilePick* pick = nullptr;
    std::optional<Point> copied;
    /// The joined neighbours.
    unsigned mask = 0;
    /// What the set adds to the ground beside it.
    bool isOverhang = false;
};

struct ThemePlan {
    /// It can autotile, but the sheet that is to be composed has no picture yet.
    Theme theme;
    /// Those of that sheet, in reading order.
    std::vector<PlannedSprite> sprites;
};

/// Throws a `Failure` if there would be too many sprites.
ThemePlan planTheme(ThemeRecipe recipe);

/// Makes the theme of a recipe: `buildTheme`, or `themeWithoutPixels` for a caller that draws nothing.
using ThemeMaker = Theme (*)(ThemeRecipe);
Theme themeWithoutPixels(ThemeRecipe recipe);

/// The recipe that gives `theme`, with any later changes to its name, background, entities, props and sheets'
/// contents. A theme that has none gives one without picks.
ThemeRecipe recipeOf(const Theme& theme);

} // namespace mattock
