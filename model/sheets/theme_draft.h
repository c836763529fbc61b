#pragma once

#include "model/art/theme_recipe.h"
#include "model/project/edits/theme_edits.h"

namespace mattock {

/// A theme while it is being edited. Its edits keep picks, props and all else pointing at the same sprites.
/// Those that take a sheet's name need one that it has.
struct ThemeDraft {
    explicit ThemeDraft(ThemeRecipe start);

    bool operator==(const ThemeDraft&) const = default;

    const Sheet& sheet(const std::string& name) const { return recipe.base.sheets.at(placeOf(name)); }
    /// What a sheet was called at the start; empty for one that has been added.
    std::string formerNameOf(const std::string& name) const;
    /// The kinds whose prop pictures have sprites of it.
    std::vector<std::string> propsFrom(const std::string& name) const;
    /// The tiles and entities that do.
    std::vector<std::string> partsFrom(const std::string& name) const;

    /// Below this, the theme would lose pixels of what was picked from the designer's sheets.
    int leastSpriteSize() const;
    void growToFit();

    /// A theme that has only borrowed art takes the size of its first sheet, and follows that sheet's grid.
    void addSheet(Sheet added);
    void setGrid(const std::string& name, SheetGrid grid);
    /// Throws a `Failure` if the name is empty or taken.
    void renameSheet(const std::string& name, const std::string& wanted);
    /// In a collection, it takes the place of the first picture that is missing. The size that was expected
    /// stays until `acceptSize`.
    void replacePicture(const std::string& name, std::string png);
    void acceptSize(const std::string& name);
    /// With whatever was drawn from it.
    void removeSheet(const std::string& name);
    /// Takes all that is not the designer's own from another theme, and with it the main sheet. The old one
    /// stays among the designer's if a pick or a prop needs it, or if it `isPaintedFrom`.
    void borrowFrom(const Theme& lender, bool isPaintedFrom);

    ThemeRecipe recipe;
    SheetRenames renames;

private:
    int placeOf(const std::string& name) const { return recipe.base.findSheet(name).value_or(0); }
    bool hasOnlyBorrowedArt(int ownSheets) const;
    void followRename(const std::string& from, const std::string& to);
};

} // namespace mattock
