#pragma once

#include "model/files/art/theme_plan.h"
#include "model/sheets/theme_sheet.h"

namespace mattock {

/// Puts a theme together from a designer's sheet. Throws a `Failure` if the sheet is not a picture.
Theme buildTheme(ThemeRecipe recipe);

/// A recipe with nothing picked yet, that takes all else from `lender`.
ThemeRecipe newRecipe(const std::string& name, const Theme& lender, const std::string& fileName,
                      std::string png);

} // namespace mattock
