#pragma once

#include "model/formats/theme_sheet.h"

namespace mattock {

/// Puts a theme together from a designer's sheet. Throws a `Failure` if the sheet is not a picture.
Theme cookTheme(ThemeRecipe recipe);

/// The recipe that gives `theme`, with any later changes to its name, background and entities. A theme that
/// has none gives one without a sheet of its own.
ThemeRecipe recipeOf(const Theme& theme);

/// A recipe with nothing picked yet, that takes all else from `lender`.
ThemeRecipe newRecipe(const std::string& name, const Theme& lender, const std::string& fileName,
                      std::string png);

} // namespace mattock
