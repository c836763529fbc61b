#pragma once

#include "model/art/theme_recipe.h"

// All of making a theme from a designer's sheet that needs no pixels.
namespace mattock {

/// A sprite to draw from the designer's sheet: one of its cells, or else a case of a set.
struct PlannedSprite {
    Point cell;
    /// It lies in the theme's recipe.
    const TilePick* set = nullptr;
    /// The joined neighbours.
    unsigned mask = 0;
    /// What the set adds to the ground beside it.
    bool isOverhang = false;
};

struct ThemePlan {
    /// It gives every sprite its number, and so can autotile, but its sheet is still the borrowed one.
    Theme theme;
    /// They follow the borrowed sprites, which so keep their numbers.
    std::vector<PlannedSprite> sprites;
};

/// Throws a `Failure` if there would be too many sprites.
ThemePlan planTheme(ThemeRecipe recipe);

/// Makes the theme of a recipe: `buildTheme`, or `themeWithoutPixels` for a caller that draws nothing.
using ThemeMaker = Theme (*)(ThemeRecipe);
Theme themeWithoutPixels(ThemeRecipe recipe);

/// The recipe that gives `theme`, with any later changes to its name, background and entities. A theme that
/// has none gives one without a sheet of its own.
ThemeRecipe recipeOf(const Theme& theme);

/// How many sprites a sheet holds across and down; none if it is not a picture.
Size spriteGridOf(const std::string& sheet);

} // namespace mattock
