#pragma once

#include "model/files/art/theme_plan.h"
#include "model/sheets/theme_sheet.h"

namespace mattock {

/// The main sheet of a theme that takes the rest from another. No name that `fileStemFor` gives has a dot in
/// it, so no sheet of the designer's can clash.
inline constexpr std::string_view borrowedSheetFile = "borrowed.sheet.png";

/// Puts a theme together from what was picked, with the pixels of any sprites that have to be composed.
Theme buildTheme(ThemeRecipe recipe);

/// The name for a new picture beside the theme's file.
std::string freePictureFile(const Theme& theme, const std::string& stem);

/// A designer's PNG as a sheet that `theme` could take: its name and its file's are free there.
/// Throws a `Failure` if it is not a picture of a size that a sheet may have, or one too many.
Sheet newSheet(const Theme& theme, const std::string& fileName, std::string png, SheetGrid grid);

/// With one more sheet of the designer's, or with `sheet` in the place of the one of its name.
Theme withSheet(const Theme& theme, Sheet sheet);

/// A recipe with no sheet of its own yet, that takes all its tiles and entities from `lender`.
ThemeRecipe newRecipe(const std::string& name, const Theme& lender);

/// The same look, with every sprite of its tiles and entities in the main sheet, at the theme's size. Those
/// that were there keep their numbers. The designer's sheets stay, for props and for what is painted from
/// them.
Theme flattenedTheme(const Theme& theme);

} // namespace mattock
